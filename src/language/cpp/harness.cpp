// Adds what C++ needs to the native harness: its streams, its exceptions and its names for types.
#include <cxxabi.h>

#include <exception>
#include <iostream>
#include <new>
#include <typeinfo>

#include "harness.c"

static const char* readable_name(const char* type) {
    const char* name = abi::__cxa_demangle(type, nullptr, nullptr, nullptr);
    return name != nullptr ? name : type;
}

static void flush_runtime() { std::cout.flush(); }

// Names the exception, which the default handler would only print.
[[noreturn]] static void report_exception() {
    flush_printing();
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type == nullptr) abort();
    const char* name = readable_name(type->name());
    try {
        throw;
    } catch (const std::bad_alloc&) {
        reply("error allocation");
    } catch (const std::exception& error) {
        reply("error uncaught %s: %.500s", name, error.what());
    } catch (...) {
        reply("error uncaught %s", name);
    }
    _exit(0);
}

static void prepare_runtime() {
    // The standard streams may otherwise be set up only after the submission's initialisers.
    static const std::ios_base::Init streams;
    std::set_terminate(report_exception);
}
