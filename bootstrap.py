"""Sets up .venv with the pinned packages, then runs a command from it. Needs nothing but Python.

python3 bootstrap.py vektos demo
python3 bootstrap.py pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
UV_HOME = ROOT / ".uv"


def find_uv() -> str:
    """The machine's uv, or else a copy inside the checkout."""
    own = UV_HOME / "bin" / "uv"
    if found := shutil.which("uv") or shutil.which(str(own)):
        return found
    print("Installing uv…", file=sys.stderr)
    # Debian's Python may come with pip but no venv, or the other way round.
    if subprocess.run([sys.executable, "-m", "venv", UV_HOME], capture_output=True).returncode:
        pip = [sys.executable, "-m", "pip", "install", "--upgrade", "--target", str(UV_HOME)]
    else:
        pip = [str(UV_HOME / "bin" / "python"), "-m", "pip", "install"]
    subprocess.run([*pip, "--quiet", "--disable-pip-version-check", "uv"], check=True)
    return str(own)


def set_up() -> None:
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted, stamp = hashlib.sha256(pins + bytes(ROOT)).hexdigest(), VENV / "vektos-pins"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    uv = find_uv()
    print("Installing Vektos into .venv…", file=sys.stderr)
    subprocess.run([uv, "venv", "--quiet", "--allow-existing", VENV], cwd=ROOT, check=True)
    install = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", str(VENV)]
    packages = ["--editable", ".[search,workers,s3]", "--group", "dev"]
    subprocess.run([*install, "--constraint", "constraints.txt", *packages], cwd=ROOT, check=True)
    stamp.write_text(wanted)


def main() -> None:
    try:
        set_up()
    except subprocess.CalledProcessError as error:
        sys.exit(f"error: {Path(error.cmd[0]).name} failed, as shown above. Mend that and retry.")
    if command := sys.argv[1:]:
        os.environ["PATH"] = f"{VENV / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        if not shutil.which(command[0]):
            sys.exit(f"error: There is no command {command[0]!r}. Try `vektos demo` or `pytest`.")
        os.execvp(command[0], command)


if __name__ == "__main__":
    main()
