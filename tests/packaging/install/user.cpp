#include <decant/decant.h>

#include <cstdio>

int main()
{
    decant_amounts *amounts = nullptr;
    if (decant_classic(8, 9, 10, &amounts) != DECANT_OK) return 1;
    std::puts(decant_amounts_has(amounts, 2) ? "yes" : "no");
    decant_amounts_free(amounts);
}
