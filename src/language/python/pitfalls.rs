//! What Python and numpy have removed or added since the version that the site runs.

use std::sync::LazyLock;

use crate::language::pitfall::Pitfall;
use crate::results::LikelyCause;

pub(super) static PITFALLS: LazyLock<Vec<Pitfall>> = LazyLock::new(|| {
    const FLOAT_AS_INTEGER: &str = "'float' object cannot be interpreted as an integer";
    let lacks = |modules: &str, names: &str| {
        format!(
            "import name '({names})' from '({modules})'|module '({modules})' has no attribute '({names})'"
        )
    };
    let no_module = |names: &str| format!("No module named '({names})'");
    let numpy = |version: &str| LikelyCause::Removed {
        release: format!("numpy {version}"),
    };
    vec![
        Pitfall::removed("Python 3.8", &lacks("time", "clock")),
        Pitfall::removed("Python 3.9", &lacks("fractions", "gcd")),
        Pitfall::removed("Python 3.9", "name 'gcd' is not defined")
            .in_code(r"from fractions import \*"),
        Pitfall::removed(
            "Python 3.9",
            "'array.array' object has no attribute '(to|from)string'",
        ),
        Pitfall::removed(
            "Python 3.10",
            &lacks(
                "collections",
                "(Mutable)?(Mapping|Sequence|Set)|Callable|Collection|Container|Generator|Hashable|Iterable|Iterator|Reversible|Sized",
            ),
        ),
        Pitfall::removed("Python 3.10", &no_module("formatter|parser|symbol")),
        Pitfall::removed("Python 3.10", FLOAT_AS_INTEGER).in_code(r"factorial\("),
        Pitfall::removed(
            "Python 3.11",
            "Population must be a sequence|global flags not at the start",
        ),
        Pitfall::removed("Python 3.11", &no_module("binhex")),
        Pitfall::removed("Python 3.12", FLOAT_AS_INTEGER).in_code(r"rand(int|range)\("),
        Pitfall::removed(
            "Python 3.12",
            &no_module("asynchat|asyncore|distutils|imp|smtpd"),
        ),
        // The harness lifts these versions' bound on recursion only for the first thread.
        Pitfall::removed("Python 3.12", "RecursionError")
            .until("Python 3.14")
            .in_code(r"stack_size\("),
        Pitfall::removed(
            "Python 3.13",
            &no_module(
                "aifc|audioop|cgi|cgitb|chunk|crypt|imghdr|lib2to3|mailcap|nis|nntplib|ossaudiodev|pipes|sndhdr|spwd|sunau|telnetlib|uu|xdrlib",
            ),
        ),
        Pitfall::removed("Python 3.13", &lacks("re", "T|TEMPLATE|template")),
        Pitfall::removed(
            "Python 3.14",
            &lacks("ast", "Bytes|Ellipsis|NameConstant|Num|Str"),
        ),
        Pitfall::removed(
            "Python 3.15",
            &no_module("sre_compile|sre_constants|sre_parse"),
        ),
        Pitfall::new(
            numpy("1.24"),
            &lacks("numpy", "bool|complex|float|int|long|object|str"),
        ),
        Pitfall::new(numpy("2"), "was removed in the NumPy 2"),
        Pitfall::new(
            numpy("2"),
            &lacks(
                "numpy",
                "alltrue|cumproduct|in1d|int0|math|product|sometrue",
            ),
        ),
        Pitfall::added(
            "Python 3.9",
            &lacks("functools|math", "cache|lcm|nextafter"),
        ),
        Pitfall::added("Python 3.9", &no_module("graphlib")),
        Pitfall::added(
            "Python 3.9",
            r"no attribute 'remove(pre|suf)fix'|gcd(\(\))? (expected|takes exactly) 2|for \|=?: 'dict' and 'dict'",
        ),
        Pitfall::added("Python 3.9", "'type' object is not subscriptable")
            .in_code(r"(:|->) *(list|dict|set|tuple|deque)\["),
        Pitfall::added("Python 3.10", &lacks("itertools", "pairwise")),
        Pitfall::added(
            "Python 3.10",
            r"'int' object has no attribute 'bit_count'|'Counter' object has no attribute 'total'|for \|: '(type|types.GenericAlias)' and|zip\(\) takes no keyword",
        ),
        Pitfall::added(
            "Python 3.10",
            "'key' is an invalid keyword argument for (bisect|insort)",
        ),
        Pitfall::added("Python 3.10", "SyntaxError").in_code(r"(?m)^[ \t]*match .*:\s+case "),
        Pitfall::added(
            "Python 3.11",
            &lacks("math|sys|typing", "cbrt|exp2|set_int_max_str_digits|Self"),
        ),
        Pitfall::added("Python 3.12", &lacks("itertools|math", "batched|sumprod")),
        Pitfall::added(
            "Python 3.12",
            r"SyntaxError: f-string(: unmatched '[(\[]'| expression part cannot include)",
        ),
        Pitfall::added(
            "Python 3.14",
            &lacks("heapq", "heap(ify|pop|push|pushpop|replace)_max"),
        ),
    ]
});
