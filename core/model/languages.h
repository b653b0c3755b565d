#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace ql {

struct Language {
    const char* code;
    /// In that language itself, so that anybody finds their own.
    const char* name;
    const char* locale;
};

/// As menus list them. English comes last.
inline constexpr auto languages = std::to_array<Language>({
    {"de", "Deutsch", "de_DE"},
    {"cs", "Čeština", "cs_CZ"},
    {"zh", "中文", "zh_CN"},
    {"en", "English", "en_GB"},
});

/// As files have them: English comes first, and stands in for a missing text.
inline constexpr auto languageCodes = [] {
    std::array<std::string_view, languages.size()> codes;
    std::ranges::transform(languages, codes.begin(), &Language::code);
    std::ranges::rotate(codes, codes.end() - 1);
    return codes;
}();

} // namespace ql
