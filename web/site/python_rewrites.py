"""Changes a program's syntax tree, so that Pyodide runs it as a judge's python3 would."""
import ast
import builtins
from types import CodeType
from typing import List, Optional

JUDGES_VERSION = 3, 13
LONG_LIST = 2000


def bestplay_shifted(items: object) -> object:
    """A browser moves memory as quickly as a judge, and half as much of it. Its times are then
    divided by its slowness, so only five shifts of a long list cost what one does there."""
    if type(items) is list and len(items) > LONG_LIST:
        for _ in range(2):
            items.insert(0, None)
            del items[0]
    return items


def is_zero(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0


def slow_down_shifts(tree: ast.Module) -> None:
    """Those of `pop(0)`, `insert(0, item)` and `del items[0]`."""
    for node in list(ast.walk(tree)):
        access: Optional[ast.Attribute | ast.Subscript] = None
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            if node.func.attr in ("pop", "insert") and node.args and is_zero(node.args[0]):
                access = node.func
        elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del):
            access = node if is_zero(node.slice) else None
        if access:
            name = ast.copy_location(ast.Name("bestplay_shifted", ast.Load()), access.value)
            access.value = ast.copy_location(ast.Call(name, [access.value], []), access.value)


def annotations_of(statement: ast.stmt, is_in_function: bool) -> List[ast.expr]:
    if isinstance(statement, ast.AnnAssign) and not is_in_function:
        return [statement.annotation]
    if not isinstance(statement, ast.FunctionDef) or getattr(statement, "type_params", None):
        return []
    found = [one.annotation for one in ast.walk(statement.args) if isinstance(one, ast.arg)]
    return [one for one in [*found, statement.returns] if one]


def evaluate_annotations(node: ast.AST, is_in_function: bool) -> None:
    """Before Python 3.14, an unknown name in an annotation is an error on the spot."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        is_in_function = not isinstance(node, ast.ClassDef)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            evaluate_annotations(child, is_in_function)
    for block in getattr(node, "body", []), getattr(node, "orelse", []):
        for at, statement in reversed(list(enumerate(block))):
            if annotations := annotations_of(statement, is_in_function):
                use = ast.Expr(ast.copy_location(ast.Tuple(annotations, ast.Load()), statement))
                # A variable is assigned before its annotation is read, and a function after.
                place = at + isinstance(statement, ast.AnnAssign)
                block.insert(place, ast.copy_location(use, statement))


def compiled_as_on_a_judge(source: bytes, path: str) -> CodeType:
    tree = ast.parse(source, path, feature_version=JUDGES_VERSION)
    slow_down_shifts(tree)
    if not any(isinstance(one, ast.ImportFrom) and one.module == "__future__" for one in tree.body):
        evaluate_annotations(tree, is_in_function=False)
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code


vars(builtins).update(bestplay_shifted=bestplay_shifted)
