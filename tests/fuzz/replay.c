/* Stands in for libFuzzer, so that any compiler can run a target on the files named. */
#include "fuzz.h"

#include "support/text.h"

int main(int argc, char **argv) {
    require(argc > 1, "there is an input to replay");
    for (int i = 1; i < argc; i++) {
        text_buffer input = {0};
        text_add_file(&input, argv[i]);
        (void)LLVMFuzzerTestOneInput((const uint8_t *)input.bytes, input.size);
        text_free(&input);
    }
    return 0;
}
