Cell = tuple[int, int]


def around(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)]


def nearest(places: list[Cell], shop: Cell, open_cells: set[Cell]) -> list[Cell]:
    """The first of the places that are nearest to the shop, unless none has a route."""
    seen = {shop}
    ring = {shop}
    while ring and ring.isdisjoint(places):
        ring = {near for cell in ring for near in around(cell) if near in open_cells} - seen
        seen |= ring
    return [place for place in places if place in ring][:1]


def all_arrive(town: list[list[int]], shops: list[list[int]]) -> bool:
    """Whether everybody finds a camp, and always has a route."""
    open_cells = {(x, y) for x in range(len(town)) for y in range(len(town))}
    camps = sorted((x, y) for x, y in open_cells if town[x][y] == 1)
    outside = [(x - 1, y - 1) for x, y in shops]
    walkers: dict[Cell, Cell] = {}  # From a person's shop to that person's cell.
    while outside or walkers:
        for shop, at in walkers.items():
            found = nearest(around(at), shop, open_cells)
            if not found:
                return False
            walkers[shop] = found[0]
        open_cells -= {shop for shop, at in walkers.items() if at == shop}
        walkers = {shop: at for shop, at in walkers.items() if at != shop}
        if outside:
            shop = outside.pop(0)
            found = nearest(camps, shop, open_cells)
            if not found:
                return False
            walkers[shop] = found[0]
            open_cells.remove(found[0])
    return True
