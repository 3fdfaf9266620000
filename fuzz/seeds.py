"""Writes one parser's first inputs, and a dictionary of its words, from the project's own files."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
LINES_A_SEED = 6
ESCAPES = [
    "\t\r\x1b[A\x1b[1;5C\x1b[<0;12;5M\x1b[<0;12;5m\x1b[M #$",
    "\x1bOP\x1b[15~\x1b[97;1:3u\x1b[200~é\x1b[201~\x1b]0;x\x07\x1b[?1;2c",
    "l1\r  u2\r?\x1b\x1bb\x17\x19\x0c",
]
KEY_OPTIONS = ["", 'command="a \\"b\\"",no-pty ', 'restrict,expiry-time="203001021504Z" ', 'from="*" ']


def texts(pattern: str) -> list[str]:
    return [path.read_text() for path in sorted(PROJECT.glob(pattern))]


def sections(heading: str) -> list[str]:
    """The bodies of the transcripts' sections whose heading matches."""
    pattern = re.compile(rf"^=== {heading}[^\n]*\n(.*?)(?=^=== |\Z)", re.M | re.S)
    return [body for text in texts("tests/transcripts/*/*.txt") for body in pattern.findall(text)]


def inputs(heading: str, walkthroughs: str) -> list[str]:
    """A few lines each, from transcripts and walkthroughs."""
    lines = re.findall(r"^> (.*)", "".join(sections(heading)), re.M)
    lines += "".join(texts(walkthroughs)).splitlines()
    starts = range(0, len(lines), LINES_A_SEED)
    return ["\n".join(lines[start : start + LINES_A_SEED]) for start in starts]


def public_key(kind: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["ssh-keygen", "-q", "-t", kind, "-N", "", "-f", f"{folder}/key"], check=True)
        return Path(folder, "key.pub").read_text()


def seeds(parser: str) -> list[str]:
    match parser:
        case "sentences":
            return inputs("plain", "tests/walkthroughs/*.txt")
        case "markdown":
            return sections(r"story\S*\.md") + texts("src/host/author/template.md")
        case "game":
            return sections(r"(?:game|story)\.json")
        case "saves":
            return texts("tests/released/*/saves/demo/*.json")
        case "protocol":
            return inputs("protocol", "tests/walkthroughs/*.jsonl")
        case "terminal":
            return ESCAPES
        case "keys":
            keys = [public_key(kind) for kind in ["ed25519", "ecdsa", "rsa"]]
            return [options + key for options in KEY_OPTIONS for key in keys]
    sys.exit(f"there is no parser `{parser}`")


def main(parser: str, folder: Path) -> None:
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    found = seeds(parser)
    for number, seed in enumerate(found):
        (corpus / f"seed-{number}").write_text(seed)
    words = sorted(set(re.findall(r"[A-Za-z][A-Za-z-]{1,20}", " ".join(found))))
    (folder / "words").write_text("".join(f'"{word}"\n' for word in words))


main(sys.argv[1], Path(sys.argv[2]))
