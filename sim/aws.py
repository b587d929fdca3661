"""moto's server on loopback, in the place of AWS."""

import logging
import uuid
from contextlib import contextmanager

import boto3
from moto.server import ThreadedMotoServer


def aws_environment(endpoint):
    return {
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_DEFAULT_REGION": "eu-west-1",
        "AWS_EC2_METADATA_DISABLED": "true",
    }


def client(service, endpoint):
    keys = {"aws_access_key_id": "dummy", "aws_secret_access_key": "dummy"}
    return boto3.client(service, "eu-west-1", endpoint_url=endpoint, **keys)


@contextmanager
def moto_server():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    try:
        yield f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    finally:
        server.stop()


def new_table(endpoint):
    name = f"households-{uuid.uuid4()}"
    client("dynamodb", endpoint).create_table(
        TableName=name,
        BillingMode="PAY_PER_REQUEST",
        AttributeDefinitions=[{"AttributeName": "household", "AttributeType": "S"}],
        KeySchema=[{"AttributeName": "household", "KeyType": "HASH"}],
    )
    return name
