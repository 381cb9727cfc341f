"""Turns Pyodide's zip of the standard library into one of bytecode, on standard output. Otherwise
every visit would wait seconds for the modules to be compiled. It must run in Pyodide's version."""
import importlib.util
import io
import marshal
import sys
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: there is no source to compare it with.

made = io.BytesIO()
with zipfile.ZipFile(sys.argv[1]) as sources, zipfile.ZipFile(made, "w") as compiled:
    for entry in sources.infolist():
        contents = sources.read(entry)
        name = entry.filename
        if name.endswith(".py"):
            code = compile(contents, f"/lib/{name}", "exec", dont_inherit=True)
            head = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
            name, contents = name + "c", head + marshal.dumps(code)
        compiled.writestr(zipfile.ZipInfo(name), contents)
sys.stdout.buffer.write(made.getvalue())
