"""The Flask app of `geistesblitz serve`."""

from flask import Blueprint, Flask, Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

LARGEST_BODY = 128 * 1024


def create_app(*routes: Blueprint) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    for route in routes:
        app.register_blueprint(route)

    @app.get("/healthz")
    def health() -> Response:
        return Response("ok\n", mimetype="text/plain")

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        is_large = isinstance(error, RequestEntityTooLarge)
        cause = f"The body is over {LARGEST_BODY // 1024} KB." if is_large else error.description
        return Response(f"{cause}\n", error.code, mimetype="text/plain")

    return app
