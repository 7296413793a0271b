"""Builds the extension with the project's own CMake files, so it needs the whole repository around it."""

import os
import re
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HERE = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))
        kind = os.environ.get("CMAKE_BUILD_TYPE", "Release")
        settings = [f"-DCMAKE_BUILD_TYPE={kind}", f"-DPython3_EXECUTABLE={sys.executable}"]
        self.spawn(["cmake", "-S", str(HERE), "-B", self.build_temp, *settings])
        self.spawn(["cmake", "--build", self.build_temp, "--target", "shedsolve_python", "--parallel", jobs])
        built = Path(self.build_temp, "python", "shedsolve", "_native.abi3.so")
        self.copy_file(str(built), self.get_ext_fullpath(extension.name))


setup(
    version=re.findall(r"SHEDSOLVE_VERSION ([\d.]+)", (HERE / "../../core/settings.cmake").read_text())[0],
    ext_modules=[Extension("shedsolve._native", sources=[], py_limited_api=True)],
    cmdclass={"build_ext": BuildWithCMake},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
