import subprocess
import sys

from tests.support.crash_injection import REPOSITORY_ROOT


def test_status_imports_no_other_indexing_module():
    script = "import sys, engine.indexing.status; print(*sys.modules)"
    module_names = subprocess.check_output([sys.executable, "-c", script], cwd=REPOSITORY_ROOT, text=True).split()
    assert [name for name in module_names if name.startswith("engine.indexing.")] == ["engine.indexing.status"]
