"""The stack on AWS: botocore checks and reads it, and `osls` deploys it."""

import os
import re
import shutil
from pathlib import Path
from typing import Any

import botocore.session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, HTTPClientError
from botocore.exceptions import ConnectionError as NoConnectionError

from deploy import ROOT, tools
from deploy.voice import DeployError

STACK = "geistesblitz-home"  # the service and the stage of serverless.yml
POLICY = ROOT / "deploy" / "aws-policy.json"
_PATIENCE = Config(connect_timeout=10, read_timeout=20, retries={"total_max_attempts": 2})
_DENIED = re.compile("AccessDenied|not authorized to perform")
_WRONG_CLOCK = re.compile("Signature (expired|not yet current)|RequestExpired")
_STUCK = re.compile("ROLLBACK_COMPLETE|.*_FAILED|REVIEW_IN_PROGRESS")
_KEY_VARIABLES = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN")


class KeysError(DeployError):
    """Other keys would help."""


class Aws:
    def __init__(self, region: str, keys: tuple[str, str] | None = None) -> None:
        """Without keys, it takes them from wherever AWS's own tools would."""
        self._region, self._session = region, botocore.session.get_session()
        if keys:
            self._session.set_credentials(*keys)

    def check(self) -> None:
        status = self._stack().get("StackStatus", "")
        if _STUCK.fullmatch(status):
            raise DeployError("stack-is-stuck", stack=STACK, region=self._region, state=status)
        if status.endswith("_IN_PROGRESS"):
            raise DeployError("stack-is-busy")

    def deploy(self, folder: Path, skill_id: str) -> str:
        """Deploys the folder's zip, and returns the function's ARN."""
        shutil.copyfile(ROOT / "serverless.yml", folder / "serverless.yml")
        # osls gets the very keys that were checked, and no profile that it would prefer to them.
        variables = {name: value for name, value in os.environ.items() if "AWS_PROFILE" not in name}
        keys = self._session.get_credentials().get_frozen_credentials()
        for name, value in zip(_KEY_VARIABLES, keys, strict=False):
            variables[name] = value or ""
        flags = ["--region", self._region, "--param", f"skillId={skill_id}"]
        outcome = tools.run(tools.OSLS, "deploy", *flags, cwd=folder, variables=variables)
        if outcome.has_failed:
            message = "no-rights" if _DENIED.search(outcome.output) else "aws-failed"
            raise DeployError(message, details=outcome.output, policy=POLICY)
        outputs = {one["OutputKey"]: one["OutputValue"] for one in self._stack()["Outputs"]}
        return str(outputs["SkillEndpoint"])

    def _stack(self) -> dict[str, Any]:
        """Empty before the first deploy."""
        try:
            if self._session.get_credentials() is None:
                raise KeysError("no-keys")
            client = self._session.create_client("cloudformation", self._region, config=_PATIENCE)
            return dict(client.describe_stacks(StackName=STACK)["Stacks"][0])
        except ClientError as error:
            told = str(error)
            if "does not exist" in told:
                return {}
            if _DENIED.search(told):
                raise DeployError("no-rights", details=told, policy=POLICY) from None
            if _WRONG_CLOCK.search(told):
                raise DeployError("wrong-clock") from None
            if error.response["ResponseMetadata"]["HTTPStatusCode"] == 403:
                raise KeysError("wrong-keys", details=told) from None
            raise DeployError("aws-failed", details=told) from None
        except (NoConnectionError, HTTPClientError):
            raise DeployError("no-network", service="AWS") from None
        except BotoCoreError as error:  # a profile that is missing, or half a pair of keys
            raise DeployError("wrong-keys", details=str(error)) from None
