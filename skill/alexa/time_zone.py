"""Asks Amazon for an Echo's time zone, which needs no permission."""

import json
from datetime import datetime
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, urlsplit

import pytz

_SECONDS_TO_WAIT, _LONGEST_ANSWER = 0.8, 200


def utc_offset(endpoint: str, device: str, token: str, now: float) -> int:
    """In seconds. Where Amazon does not say, the day turns as in UTC."""
    try:
        place = urlsplit(endpoint)
        is_amazon = place.scheme == "https" and str(place.hostname).endswith(".amazonalexa.com")
        if not is_amazon and place.hostname != "127.0.0.1":  # the token goes nowhere else
            return 0
        connect = HTTPSConnection if is_amazon else HTTPConnection
        connection = connect(str(place.hostname), place.port, timeout=_SECONDS_TO_WAIT)
        try:
            path = f"/v2/devices/{quote(device, safe='')}/settings/System.timeZone"
            connection.request("GET", path, headers={"Authorization": f"Bearer {token}"})
            name = json.loads(connection.getresponse().read(_LONGEST_ANSWER))
        finally:
            connection.close()
        offset = datetime.fromtimestamp(now, pytz.timezone(str(name))).utcoffset()
    except (OSError, ValueError, LookupError, HTTPException):
        return 0
    return round(offset.total_seconds()) if offset else 0
