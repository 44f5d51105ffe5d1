#include "core/report/accept.h"

#include "core/base/file.h"
#include "core/golden/golden.h"
#include "core/golden/png.h"

enum accept_outcome accept_note(const struct result *result, size_t index, const char *golden,
                                GError **error)
{
    const struct note *note = result_note(result, index);
    if (!result_vouches_for(result, index)) {
        return ACCEPT_DOUBTED;
    }
    g_autoptr(GBytes) old = file_read(golden, PNG_FILE_MAX_BYTES, NULL);
    if (golden_digest(old) == note->actual_digest) {
        return ACCEPT_ALREADY;
    }
    g_autofree char *path = file_join(result->folder, note->golden);
    g_autoptr(GBytes) actual = file_read(path, PNG_FILE_MAX_BYTES, NULL);
    if (golden_digest(old) != note->golden_digest) {
        error_at(error, (struct place){golden}, "has changed since the test ran; test again");
    } else if (golden_digest(actual) != note->actual_digest) {
        error_at(error, (struct place){golden}, "its result is gone from the cache; test again");
    } else if (file_write(golden, g_bytes_get_data(actual, NULL), g_bytes_get_size(actual),
                          error)) {
        return ACCEPT_WRITTEN;
    }
    return ACCEPT_REFUSED;
}
