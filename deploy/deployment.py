"""One deploy: first every check, and only then the steps that change something."""

import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from deploy import choices, node, tools
from deploy.amazon import LOGIN, Amazon, NameRefusedError
from deploy.aws import POLICY, Aws, KeysError
from deploy.bootstrap import VENV, is_in_own_venv
from deploy.choices import REGIONS, Choices
from deploy.lambda_zip import build
from deploy.questions import Questions
from deploy.voice import DeployError, Voice
from skill.alexa.manifest import build_manifest, package_files
from skill.alexa.spellings import read_spellings
from skill.cli.models import invocation_names, model_texts
from skill.language.locale import Locale

HOME_PORT = 8081  # as in geistesblitz.service


class Deployment:
    def __init__(
        self, folder: Path, chosen: Choices, voice: Voice, questions: Questions | None
    ) -> None:
        self._folder, self._chosen, self._voice, self._questions = folder, chosen, voice, questions
        self._amazon = Amazon(folder)
        self._aws: Aws | None = None

    def check(self) -> None:
        """Changes nothing at Amazon or AWS."""
        self._voice.say("checking")
        self._folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=self._folder).close()
        node.prepare(tools.FOLDER, self._voice)
        self._check_login()
        self._amazon.check_skill()
        self._voice.say("amazon-is-ready")
        if not self._chosen.home:
            self._aws = self._checked_aws(self._chosen.region or REGIONS[0])
            self._voice.say("aws-is-ready")
            self._build_zip()

    def carry_out(self) -> None:
        choices.save(self._folder, self._chosen)
        self._voice.say("step-skill")
        skill_id = self._amazon.skill_id or self._upload(None)
        self._voice.say("step-aws" if self._aws else "step-home", address=self._chosen.home)
        endpoint = self._aws.deploy(self._folder, skill_id) if self._aws else self._chosen.home
        self._voice.say("step-endpoint")
        self._upload(endpoint)
        self._voice.say("step-enable")
        self._amazon.enable(skill_id)
        print()
        if self._chosen.home:
            serve = f"{_game()} serve --only alexa --port {HOME_PORT} --skill-id {skill_id}"
            self._voice.say("start-the-server", command=serve)
        locale = self._voice.locale
        words = locale.data("store")["examples"][0].format(name=self._names()[locale].title())
        self._voice.say("done", words=words)

    def _check_login(self) -> None:
        if self._amazon.is_logged_in():
            return
        if self._questions:
            self._voice.say("about-login")
            if self._questions.agrees("log-in-now"):
                self._amazon.log_in()
                if self._amazon.is_logged_in():
                    return
        raise DeployError("not-logged-in", command=LOGIN)

    def _checked_aws(self, region: str) -> Aws:
        keys = None
        while True:
            try:
                aws = Aws(region, keys)
                aws.check()
                return aws
            except KeysError as error:
                if not self._questions:
                    raise
                if error.message == "no-keys":
                    print()
                    self._voice.say("about-keys", policy=POLICY)
                else:
                    self._voice.complain(error)
                keys = self._questions.keys()

    def _build_zip(self) -> None:
        self._voice.say("packing")
        try:
            if not build(self._folder / "build" / "lambda.zip"):
                self._voice.say("not-compiled")
        except subprocess.CalledProcessError:
            raise DeployError("not-prepared") from None

    def _upload(self, endpoint: str | None) -> str:
        names = self._names()
        manifest = build_manifest(names, endpoint, self._chosen.is_wildcard)
        texts = model_texts(names, read_spellings(self._chosen.spellings))
        try:
            return self._amazon.upload(package_files(manifest, texts))
        except NameRefusedError:
            if " " in (name := names[self._voice.locale]):
                raise
        self._chosen = replace(self._chosen, invocation=None, has_two_words=True)
        choices.save(self._folder, self._chosen)
        longer = self._names()[self._voice.locale]
        self._voice.say("two-words-instead", name=name.title(), other=longer.title())
        return self._upload(endpoint)

    def _names(self) -> dict[Locale, str]:
        return invocation_names(self._chosen.invocation, self._chosen.has_two_words)


def _game() -> str:
    if sys.platform != "win32":
        return "script/play"
    python = rf"{VENV.name}\Scripts\python" if is_in_own_venv() else "python"
    return f"{python} -m skill.cli"
