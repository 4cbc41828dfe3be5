#include "emitter.h"
#include "host.h"

#include "emit/name.h"
#include "emit/standalone.h"
#include "layout/pack.h"

#include <stdlib.h>

void emitter_pack(uint8_t *tables, const uint32_t *sizes, uint32_t count) {
    pack_draft draft = {0};
    input_error error;
    bool added = true;
    for (uint32_t level = 0; added && level < count; tables += sizes[level++]) {
        added = pack_add(&draft, &(built_table){tables, sizes[level]}, &error);
    }
    built_table pack;
    if (added && pack_finish(&draft, &pack, &error)) {
        host_file("pack", pack.bytes, pack.size);
        free(pack.bytes);
    } else {
        report(&error, REPORT_DEFINITION);
        pack_free(&draft);
    }
}

bool emitter_takes_name(const char *name) {
    return name_refusal(name) == NULL;
}

void emitter_write_c(const void *bytes, size_t size, const char *file_name) {
    const c_name name = name_of_file(file_name);
    standalone_texts texts;
    input_error error;
    if (!standalone_in_memory(bytes, size, name.text, &texts, &error)) {
        report(&error, REPORT_DEFINITION);
        return;
    }
    host_file(file_named(name.text, ".h").text, texts.header, texts.header_size);
    host_file(file_named(name.text, ".c").text, texts.source, texts.source_size);
    free(texts.header);
    free(texts.source);
}
