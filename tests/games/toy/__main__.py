"""The `geistesblitz` command, with this game added."""

from skill.cli.main import main
from skill.games import register

register("candles", __package__)
raise SystemExit(main())
