"""Reads the scenarios. README.md explains each key."""

import hashlib
import tomllib
from dataclasses import asdict, dataclass, field
from typing import Any

from qemu import HERE


@dataclass(frozen=True)
class Scenario:
    name: str
    base: str
    programs: list[str]
    start: str
    healthy: str
    node: str = "containerd"
    causes: list[str] = field(default_factory=list)
    boot: str | None = None
    prepare: str = ""
    fault: str = ""
    reboot: bool = False
    ready: str = ""
    preflight: str = ""
    plan: str = "--for kubeadm@1.34 --role agent --upgrade"
    typed: str = ""
    shows: str = ""
    until: str = ""
    then: str = ""
    fix: str = ""
    given: str = ""
    edit: str = ""
    unfixed: str = ""
    patience: int = 120

    def digest(self) -> str:
        """Of what happens in the guest. What only judges or explains a run may change without another run."""
        keys = asdict(self) | {"plan": "", "patience": 0, "preflight": bool(self.preflight), "unfixed": bool(self.unfixed)}
        return hashlib.sha256(repr(sorted(pair for pair in keys.items() if pair[1])).encode()).hexdigest()[:12]


def tables(folder: str) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for file in sorted(HERE.glob(f"{folder}/*.toml")):
        try:
            more = tomllib.loads(file.read_text())
        except tomllib.TOMLDecodeError as error:
            raise SystemExit(f"{file}: {error}") from error
        if twice := found.keys() & more.keys():
            raise SystemExit(f"{file}: another file has {', '.join(sorted(twice))} too")
        found |= more
    return found


def scenarios() -> list[Scenario]:
    nodes, found = tables("nodes"), []
    for name, keys in tables("scenarios").items():
        cause, node = keys.pop("cause", []), keys.get("node", "containerd")
        if node not in nodes:
            raise SystemExit(f"scenario {name}: no such node: {node}")
        try:
            found.append(Scenario(name, causes=[cause] if isinstance(cause, str) else cause, **nodes[node] | keys))
        except TypeError as error:
            raise SystemExit(f"scenario {name}: {error}") from error
    return found
