"""Lifts the fixed bound that Python 3.12 and 3.13 put on recursion through C, such as `lru_cache` or `sum`."""

import ctypes

# The counter is among the first words of a thread's state.
SEARCHED_WORDS = 20


def lift_bound() -> None:
    """No setting reaches the counter, and its place varies. It is the one word that leaving a call raises."""
    api = ctypes.pythonapi
    api.PyThreadState_Get.restype = ctypes.c_void_p
    words = (ctypes.c_int * SEARCHED_WORDS).from_address(api.PyThreadState_Get())
    before = words[:]
    api.Py_LeaveRecursiveCall()
    after = words[:]
    [counter] = [index for index in range(SEARCHED_WORDS) if after[index] == before[index] + 1]
    words[counter] = 1 << 30
