"""The store as a DynamoDB table, whose partition key is the string `household`."""

import zlib
from functools import cached_property
from typing import Any

import botocore.session
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from skill.storage.store import ConflictError, Saved, StoreError

FORMAT_VERSION = 1
# A connection goes stale while the Lambda sleeps, so a call is tried twice. The legacy mode waits
# 50 ms between the two, where the standard one may take a second.
PATIENCE = Config(
    connect_timeout=0.7, read_timeout=1, retries={"mode": "legacy", "total_max_attempts": 2}
)


class DynamoStore:
    def __init__(self, table: str) -> None:
        self._table = table

    def load(self, key: str) -> Saved | None:
        item = self._call("get_item", Key=_key(key), ConsistentRead=True).get("Item")
        try:
            if item is None:
                return None
            if int(item["format"]["N"]) > FORMAT_VERSION:
                raise StoreError("newer")
            return Saved(zlib.decompress(item["text"]["B"]).decode(), int(item["revision"]["N"]))
        except (KeyError, ValueError, zlib.error):
            raise StoreError("damaged") from None

    def save(self, key: str, text: str, revision: int) -> None:
        item = {
            **_key(key),
            "format": {"N": str(FORMAT_VERSION)},
            "revision": {"N": str(revision + 1)},
            "text": {"B": zlib.compress(text.encode())},  # a write is paid by the kilobyte
        }
        self._call("put_item", Item=item, **_only_at(revision))

    def erase(self, key: str, revision: int | None = None) -> None:
        self._call("delete_item", Key=_key(key), **({} if revision is None else _only_at(revision)))

    def origin(self) -> str:
        return ""

    def purge(self) -> None:
        """A table keeps no older copies."""

    @cached_property
    def _client(self) -> Any:
        return botocore.session.get_session().create_client("dynamodb", config=PATIENCE)

    def _call(self, operation: str, **arguments: Any) -> Any:
        try:
            return getattr(self._client, operation)(TableName=self._table, **arguments)
        except ClientError as error:
            if error.response["Error"]["Code"] == "ConditionalCheckFailedException":
                raise ConflictError from None
            raise StoreError from error
        except BotoCoreError as error:
            raise StoreError from error


def _only_at(revision: int) -> dict[str, Any]:
    if not revision:
        return {"ConditionExpression": "attribute_not_exists(household)"}
    values = {":old": {"N": str(revision)}}
    return {"ConditionExpression": "revision = :old", "ExpressionAttributeValues": values}


def _key(key: str) -> dict[str, dict[str, str]]:
    return {"household": {"S": key}}
