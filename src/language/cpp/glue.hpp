// The glue follows a C++ submission's last line, once its macros are undefined. It finds the types that
// `solution` declares, and converts the arguments and the answer. Whatever fails to compile here is
// reported as a wrong signature.
//
// signature.rs defines the LOCKJUDGE_ macros. The submission's globals are all in force here, so no
// header that declares a C function is included, and the rest of the work is left to harness.c.

#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

namespace lockjudge_glue {

using Size = decltype(sizeof 0);

extern "C" {
#include "harness.h"
}

enum Scalar { Int, Long, Double, Bool, String };

// A type of the problem's signature.
template <Scalar scalar_, int depth_>
struct Wanted {
    static constexpr Scalar scalar = scalar_;
    static constexpr int depth = depth_;
    using Element = Wanted<scalar, depth - 1>;
};

template <class...>
struct List {};

template <class Void, template <class...> class Expression, class... Types>
constexpr bool is_well_formed = false;
template <template <class...> class Expression, class... Types>
constexpr bool is_well_formed<::std::void_t<Expression<Types...>>, Expression, Types...> = true;
template <template <class...> class Expression, class... Types>
constexpr bool has = is_well_formed<void, Expression, Types...>;

template <class T> using Plain = ::std::decay_t<T>;
template <class T> using Item = typename T::value_type;
template <class T> using Traits = typename T::traits_type;
template <class T> using Ordering = typename T::value_compare;
template <class T> using Adapted = typename T::container_type;
template <class T> using Begin = decltype(::std::declval<const T&>().begin());
template <class T> using Resize = decltype(::std::declval<T&>().resize(0));
template <class T> using Data = decltype(::std::declval<T&>().data());
template <class T> using Letters = ::std::enable_if_t<::std::is_convertible_v<Data<T>, const char*>>;
template <class T> using TupleSize = decltype(::std::tuple_size<T>::value);

template <class T> constexpr bool is_letter = ::std::is_same_v<T, char>;
template <class T> constexpr bool is_number = ::std::is_arithmetic_v<T> && !is_letter<T>;
template <class T> constexpr bool is_c_string = ::std::is_same_v<T, const char*> || ::std::is_same_v<T, char*>;
// A string holds letters, but it is never taken for an array.
template <class T> constexpr bool is_container = has<Begin, T> && has<Item, T> && !has<Traits, T>;

// Reading the arguments

template <Scalar scalar>
using Sent = ::std::conditional_t<scalar == Int, int,
             ::std::conditional_t<scalar == Long, long long, ::std::conditional_t<scalar == Double, double, bool>>>;

template <class T>
T take() {
    T value;
    __builtin_memcpy(&value, lockjudge_take(sizeof value), sizeof value);
    return value;
}

template <class Kind, class T>
constexpr bool is_readable() {
    if constexpr (Kind::depth == 0) {
        return Kind::scalar != String ? is_number<T> : is_letter<T> || is_c_string<T> || (has<Letters, T> && has<Resize, T>);
    } else if constexpr (is_container<T> && (has<Resize, T> || has<TupleSize, T>)) {
        return is_readable<typename Kind::Element, Item<T>>();
    } else {
        return false;
    }
}

template <class T>
bool is_within_long(T real) {
    return real >= -0x1p63 && real < 0x1p63;
}

template <class T>
T from_integer(long long integer, const char* parameter) {
    const T value = static_cast<T>(integer);
    bool is_same = (value > T()) == (integer > 0);
    if constexpr (::std::is_floating_point_v<T>) is_same = is_within_long(value);
    if (!is_same || static_cast<long long>(value) != integer) lockjudge_integer_misfit(parameter, integer, typeid(T).name());
    return value;
}

// A `float` may round a fraction, but nothing may drop it or overflow.
template <class T>
T from_real(double real, const char* parameter) {
    if constexpr (::std::is_floating_point_v<T>) {
        if (!__builtin_isinf(static_cast<T>(real))) return static_cast<T>(real);
    } else if (is_within_long(real) && static_cast<double>(static_cast<long long>(real)) == real) {
        return from_integer<T>(static_cast<long long>(real), parameter);
    }
    lockjudge_real_misfit(parameter, real, typeid(T).name());
}

template <class Kind, class T>
T read_value(const char* parameter);

template <class Kind, class T>
T read_array(const char* parameter) {
    using Element = typename Kind::Element;
    const Size count = take<unsigned>();
    T items = [&] {
        if constexpr (has<Resize, T>) return T(count);
        else return T();
    }();
    if (items.size() != count) lockjudge_length_misfit(parameter, count, typeid(T).name());
    if constexpr (Element::depth == 0 && Kind::scalar != String && has<Data, T> && ::std::is_same_v<Item<T>, Sent<Kind::scalar>>) {
        const Size bytes = count * sizeof(Item<T>);
        if (bytes > 0) __builtin_memcpy(items.data(), lockjudge_take(bytes), bytes);
    } else {
        for (auto&& item : items) item = lockjudge_glue::read_value<Element, Item<T>>(parameter);
    }
    return items;
}

template <class Kind, class T>
T read_value([[maybe_unused]] const char* parameter) {
    if constexpr (Kind::depth > 0) {
        return lockjudge_glue::read_array<Kind, T>(parameter);
    } else if constexpr (Kind::scalar == Double) {
        return from_real<T>(take<double>(), parameter);
    } else if constexpr (Kind::scalar != String) {
        return from_integer<T>(take<Sent<Kind::scalar>>(), parameter);
    } else if constexpr (is_c_string<T>) {
        return lockjudge_take_c_string(parameter);
    } else {
        const Size length = take<unsigned>();
        const char* letters = lockjudge_take(length);
        if constexpr (is_letter<T>) {
            if (length != 1) lockjudge_length_misfit(parameter, length, typeid(T).name());
            return *letters;
        } else {
            return T(letters, letters + length);
        }
    }
}

// Writing the answer

template <class T>
void write_number(T number) {
    if constexpr (::std::is_floating_point_v<T>) {
        lockjudge_put_real(static_cast<double>(number));
    } else {
        const bool is_negative = number != T() && !(number > T());
        const auto bits = static_cast<unsigned long long>(number);
        const auto magnitude = is_negative ? 0 - bits : bits;
        if constexpr (sizeof number > sizeof bits) {
            if (number != (is_negative ? -T(magnitude) : T(magnitude))) return lockjudge_put_real(static_cast<double>(number));
        }
        lockjudge_put_integer(is_negative, magnitude);
    }
}

// A stack or a queue keeps its items, oldest first, in a protected member.
template <class Adaptor>
struct Opened : Adaptor {
    static const auto& items_of(const Adaptor& adaptor) { return adaptor.*&Opened::c; }
};

template <class Kind, class T>
void write_value(const T& value);

template <class Kind, class T, Size... places>
void write_members(const T& tuple, ::std::index_sequence<places...>) {
    using ::std::get;
    (lockjudge_glue::write_value<Kind>(get<places>(tuple)), ...);
}

template <class Kind, class T>
void write_items(const T& items) {
    if constexpr (is_container<T>) {
        for (const Item<T>& item : items) lockjudge_glue::write_value<Kind>(item);
    } else if constexpr (has<Adapted, T> && !has<Ordering, T>) {
        lockjudge_glue::write_items<Kind>(Opened<T>::items_of(items));
    } else {
        lockjudge_glue::write_members<Kind>(items, ::std::make_index_sequence<::std::tuple_size<T>::value>());
    }
}

template <class Kind, class T>
void write_value(const T& value) {
    if constexpr (Kind::depth > 0) {
        lockjudge_put_bracket('[');
        lockjudge_glue::write_items<typename Kind::Element>(value);
        lockjudge_put_bracket(']');
    } else if constexpr (Kind::scalar != String) {
        static_assert(is_number<T>);
        if (Kind::scalar == Bool && (value == T(0) || value == T(1))) return lockjudge_put_bool(value == T(1));
        write_number(value);
    } else if constexpr (is_letter<T>) {
        lockjudge_put_text(&value, 1);
    } else if constexpr (is_c_string<T>) {
        lockjudge_put_text(value, value == nullptr ? 0 : __builtin_strlen(value));
    } else {
        lockjudge_put_text(value.size() == 0 ? "" : value.data(), value.size());
    }
}

template <class Kind, class T>
void finish(T& answer) {
    if constexpr (Kind::scalar != Bool || Kind::depth > 0) {
        lockjudge_glue::write_value<Kind>(answer);
        lockjudge_finish();
    } else if constexpr (::std::is_convertible_v<T&, double>) {
        lockjudge_finish_bool(answer, nullptr);
    } else {
        lockjudge_finish_bool(0, typeid(answer).name());
    }
}

// Finding the parameters

// The type in the site's template, with `Integer` for its `int`.
template <class Kind, class Integer>
auto usual_value() {
    if constexpr (Kind::depth > 0) return ::std::vector<decltype(usual_value<typename Kind::Element, Integer>())>();
    else if constexpr (Kind::scalar == String) return LOCKJUDGE_STRING();
    else return ::std::conditional_t<Kind::scalar == Int, Integer, Sent<Kind::scalar>>();
}
template <class Kind, class Integer = int>
using Usual = decltype(usual_value<Kind, Integer>());

// Chooses what to build for a parameter, or `void` if it is of the wrong kind. A view or a class of the
// submission's own is made from the usual type.
template <class Kind, class Parameter>
auto* holder_for() {
    using T = Plain<Parameter>;
    if constexpr (::std::is_same_v<T, bool> && Kind::scalar != Bool) return static_cast<void*>(nullptr);
    else if constexpr (is_readable<Kind, T>()) return static_cast<T*>(nullptr);
    else if constexpr (!::std::is_class_v<T>) return static_cast<void*>(nullptr);
    else if constexpr (::std::is_convertible_v<Usual<Kind>&, T>) return static_cast<Usual<Kind>*>(nullptr);
    else if constexpr (::std::is_convertible_v<Usual<Kind, long long>&, T>) return static_cast<Usual<Kind, long long>*>(nullptr);
    else return static_cast<void*>(nullptr);
}
template <class Kind, class Parameter>
using Holder = ::std::remove_pointer_t<decltype(holder_for<Kind, Parameter>())>;

template <class... Kinds, class... Parameters>
constexpr bool all_fit(List<Kinds...>, List<Parameters...>) {
    return (!::std::is_void_v<Holder<Kinds, Parameters>> && ...);
}

// The first argument of each only delays the look at `solution` until it may fail quietly.
template <class Delay, class Answer, LOCKJUDGE_CLASSES>
List<LOCKJUDGE_TYPES> of_same_count(Delay, Answer (*)(LOCKJUDGE_TYPES));
template <class Delay, class Answer, class... Parameters>
List<Parameters...> declared(Delay, Answer (*)(Parameters...));
template <class Delay, class Answer, class Class, class... Parameters>
List<Parameters...> declared(Delay, Answer (Class::*)(Parameters...) const);
template <class Delay, class Answer, class Class, class... Parameters>
List<Parameters...> declared(Delay, Answer (Class::*)(Parameters...));
template <class Delay, class Lambda>
auto declared(Delay delay, const Lambda&) -> decltype(declared(delay, &Lambda::operator()));

template <class Delay> using OfSameCount = decltype(of_same_count(Delay(), solution));
template <class Delay> using Declared = decltype(declared(Delay(), solution));
template <class... Arguments> using Called = decltype(solution(::std::declval<Arguments>()...));
// Braces forbid narrowing, and no template's parameter is deduced from them.
template <class... Arguments> using CalledInBraces = decltype(solution({::std::declval<Arguments>()}...));

template <class Kind>
using Narrowest = ::std::conditional_t<Kind::depth == 0 && Kind::scalar != String, bool, Usual<Kind>&>;

// A template or an overloaded function declares no single list, so it is offered the usual types.
template <class... Kinds>
auto offered(List<Kinds...>) {
    static_assert(has<CalledInBraces, Usual<Kinds>&...> || !has<CalledInBraces, Narrowest<Kinds>...>);
    if constexpr (has<Called, Usual<Kinds>...>) return List<Usual<Kinds>...>();
    else if constexpr (has<Called, Usual<Kinds>&...>) return List<Usual<Kinds>&...>();
    else if constexpr (has<Called, Usual<Kinds, long long>...>) return List<Usual<Kinds, long long>...>();
    else return List<Usual<Kinds, long long>&...>();
}

template <class Kinds>
constexpr bool has_fitting_overload() {
    if constexpr (has<OfSameCount, Kinds>) return all_fit(Kinds(), OfSameCount<Kinds>());
    else return false;
}

template <class Kinds>
auto parameters() {
    if constexpr (has_fitting_overload<Kinds>()) return OfSameCount<Kinds>();
    else if constexpr (has<Declared, Kinds>) return Declared<Kinds>();
    else return offered(Kinds());
}

// Calling

constexpr const char* parameter_names[] = {LOCKJUDGE_NAMES};

// Keeps the optimiser from moving work on `value` across the clock.
template <class T>
void pin(T& value) {
    __asm__ __volatile__("" : : "r"(__builtin_addressof(value)) : "memory");
}

// Parameters that are left over must have defaults.
template <class LeftOver, class... Arguments>
void call(List<>, LeftOver, Arguments&&... arguments) {
    (lockjudge_glue::pin(arguments), ...);
    lockjudge_start_clock();
    auto&& answer = solution(static_cast<Arguments&&>(arguments)...);
    lockjudge_glue::pin(answer);
    lockjudge_stop_clock();
    lockjudge_glue::finish<LOCKJUDGE_RETURNS>(answer);
}

// Reads one more argument. It is moved in where the parameter allows it, so that no copy is timed.
template <class Kind, class... Kinds, class Parameter, class... Parameters, class... Arguments>
void call(List<Kind, Kinds...>, List<Parameter, Parameters...>, Arguments&&... arguments) {
    using T = Holder<Kind, Parameter>;
    using Passed = ::std::conditional_t<::std::is_convertible_v<T, Parameter>, T&&, T&>;
    T value = read_value<Kind, T>(parameter_names[sizeof...(Arguments)]);
    call(List<Kinds...>(), List<Parameters...>(), static_cast<Arguments&&>(arguments)..., static_cast<Passed>(value));
}

static void answer_request() {
    using Kinds = List<LOCKJUDGE_PARAMETERS>;
    call(Kinds(), parameters<Kinds>());
}

[[maybe_unused]] static int never = lockjudge_serve(answer_request);

}  // namespace lockjudge_glue
