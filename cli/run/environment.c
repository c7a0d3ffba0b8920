#include "run/environment.h"

#include "os/os.h"

/* Those that say where a tool or a library is must stay. */
// clang-format off
static const char *const removed[] = {
    "FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "GCC_COLORS",
    "PYTHONWARNINGS", "PYTHONDEVMODE", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONIOENCODING",
    "NODE_OPTIONS", "NODE_DEBUG", "NODE_V8_COVERAGE", "RUBYOPT", "PERL5OPT",
    JVM_VARIABLE, "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS",
    "GOOS", "GOARCH", "GOFLAGS", "GOGC", "GOMEMLIMIT", "RUST_MIN_STACK",
    "MALLOC_PERTURB_", "MALLOC_CHECK_", "GLIBC_TUNABLES", "MallocScribble", "LSAN_OPTIONS",
    "NODE_EXTRA_CA_CERTS", /* reading them can take most of a run */
};
// clang-format on

void use_judges_environment(void)
{
    for (size_t i = 0; i < LENGTH(removed); i++) os_set_variable(removed[i], NULL);
    set_sanitizer_options(true);
}

/* A leak is no fault on a judge. A failed assertion of the C++ library must name its line. */
void set_sanitizer_options(bool names_lines)
{
#define LENIENT                                                                                    \
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:verify_asan_link_order=0"
    os_set_variable("ASAN_OPTIONS", names_lines ? LENIENT ":handle_abort=1:allow_addr2line=1"
                                                : LENIENT ":symbolize=0");
    os_set_variable("UBSAN_OPTIONS",
                    names_lines ? "print_stacktrace=1:allow_addr2line=1" : "symbolize=0");
}
