"""Grows menus dish by dish, for as long as two customers still ordered them."""

from __future__ import annotations


def solution(orders: list[str], course: list[int]) -> list[str]:
    menus = {"": orders}
    for dish in sorted(set("".join(orders))):
        for menu, customers in list(menus.items()):
            remaining = [order for order in customers if dish in order]
            if len(remaining) > 1:
                menus[menu + dish] = remaining
    most = [0] * 11
    for menu, customers in menus.items():
        most[len(menu)] = max(most[len(menu)], len(customers))
    return sorted(menu for menu in menus if len(menu) in course and len(menus[menu]) == most[len(menu)])
