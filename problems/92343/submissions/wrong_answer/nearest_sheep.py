"""Always fetches the sheep behind the fewest wolves."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    parents = {child: parent for parent, child in edges}
    visited = {0}
    while True:
        routes = []
        for node in range(len(info)):
            if info[node] == 0 and node not in visited:
                route = [node]
                while parents[route[-1]] not in visited:
                    route.append(parents[route[-1]])
                if all(info[step] for step in route[1:]):
                    routes.append(route)
        wolves = sum(info[node] for node in visited)
        sheep = len(visited) - wolves
        if not routes or wolves + min(map(len, routes)) - 1 >= sheep:
            return sheep
        visited.update(sorted(routes, key=len)[0])
