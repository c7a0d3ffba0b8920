#include "repair/side_effects.h"

#include <string.h>

static const char names[] =
    "system _wsystem popen _popen fork vfork forkpty posix_spawn posix_spawnp startfile WinExec "
    "CreateProcess CreateProcessA CreateProcessW ShellExecute ShellExecuteA ShellExecuteW "
    "subprocess multiprocessing ProcessBuilder getRuntime child_process "
    "unlink _unlink unlinkat unlinkSync rmdir _rmdir rmdirSync rmSync rmtree removedirs remove_all "
    "shutil DeleteFile DeleteFileA DeleteFileW deleteIfExists deleteOnExit "
    "socket Socket ServerSocket DatagramSocket SocketChannel WebSocket HttpClient URL urllib "
    "requests fetch http https";

static bool is_module(const code_token *string)
{
    const char *name = string->text + 1 + (strncmp(string->text + 1, "node:", 5) ? 0 : 5);
    return name < end_of(string) &&
           is_listed("child_process cluster net tls dgram http https http2", name,
                     (size_t)(end_of(string) - 1 - name));
}

/* Such as execlp and _spawnve. */
static bool is_exec_or_spawn(const code_token *token)
{
    const char *name = token->text + (*token->text == '_');
    if (strncmp(name, "exec", 4) != 0 && strncmp(name, "spawn", 5) != 0) return false;
    name += *name == 'e' ? 4 : 5;
    return name < end_of(token) && name + strspn(name, "lvpe") == end_of(token);
}

static bool names_call(const code_token *token)
{
    if (token->kind == CODE_STRING) return is_module(token);
    if (is_any(token, "system") && is_any(token + 1, "("))
        return !is_any(token + 2, "\"pause\" \"PAUSE\" \"pause>nul\" 'pause'");
    /* Lists and sets have a remove and a delete too, of which the last takes an argument. */
    if (is_any(token, "remove delete") && is_any(token - 1, "."))
        return is_any(token - 2, "os Files") || (is_any(token, "delete") && token[1].span == 2);
    if (is_any(token, "remove")) /* std::remove takes a range, or a file's name */
        return !(token[1].span > 4 && is_any(token + 4, "begin"));
    return is_any(token, names) || is_exec_or_spawn(token) ||
           (is_any(token, "rm") && (is_any(token - 1, ".") || is_any(token + 1, "("))) ||
           (is_any(token, "os") && is_any(token + 1, "as"));
}

int line_with_side_effects(const code *program)
{
    for (const code_token *token = program->tokens + 1; token->kind; token++)
        if (names_call(token)) return token->line;
    return 0;
}
