#include "repair/side_effects.h"

#include <string.h>

static const char names[] =
    "system _wsystem popen _popen fork vfork execl execlp execv execve execvp posix_spawn spawnl "
    "spawnv startfile CreateProcess CreateProcessA CreateProcessW ShellExecute ShellExecuteA "
    "WinExec subprocess multiprocessing ProcessBuilder getRuntime child_process "
    "unlink _unlink unlinkat unlinkSync rmdir _rmdir rmdirSync rmSync rmtree removedirs remove_all "
    "shutil DeleteFile DeleteFileA DeleteFileW deleteIfExists deleteOnExit "
    "socket Socket ServerSocket DatagramSocket SocketChannel WebSocket HttpClient URL urllib "
    "requests fetch net tls dgram http https http2";

static bool names_call(const code_token *token)
{
    if (token->kind == CODE_STRING) { /* a module of Node.js's */
        const char *module = token->text + 1 + (strncmp(token->text + 1, "node:", 5) ? 0 : 5);
        return module < end_of(token) &&
               is_listed(names, module, (size_t)(end_of(token) - 1 - module));
    }
    if (is_any(token, "system") && is_any(token + 1, "("))
        return !is_any(token + 2, "\"pause\" \"PAUSE\" 'pause'");
    /* Lists and sets have a remove and a delete too, of which the last takes an argument. */
    bool is_member = is_any(token - 1, ".");
    if (is_any(token, "remove delete") && is_member)
        return is_any(token - 2, "os Files") || (is_any(token, "delete") && token[1].span == 2);
    return is_any(token, names) || is_any(token, "remove") || (is_member && is_any(token, "rm")) ||
           (is_any(token, "os") && is_any(token + 1, "as"));
}

int line_with_side_effects(const code *program)
{
    for (const code_token *token = program->tokens + 1; token->kind; token++)
        if (names_call(token)) return token->line;
    return 0;
}
