#include "core/course/glossary.h"

#include "core/files/text_file.h"
#include "core/files/toml_reading.h"

#include <QRegularExpression>

namespace ql {

namespace {

Translations inAllLanguages(const toml::table& term, std::string_view name) {
    const std::string key = reading::joined("term", name);
    const toml::table& table = reading::table(reading::required(term, "term", name), key);
    Translations texts;
    for (const std::string_view language : languageCodes) {
        texts[std::string(language)] = reading::text(reading::required(table, key, language), key);
    }
    return texts;
}

QString searchable(const QString& text) {
    static const QRegularExpression ignored(R"([\p{Mn}\s-])");
    return text.normalized(QString::NormalizationForm_KD).remove(ignored).toCaseFolded();
}

} // namespace

std::vector<Term> readGlossary(const QString& path) {
    const toml::table root = reading::parse(readTextFile(path));
    reading::requireFormat(root, 1);
    std::vector<Term> terms;
    for (const toml::table* term : reading::tables(root, "term")) {
        terms.push_back({inAllLanguages(*term, "name"), inAllLanguages(*term, "meaning")});
    }
    return terms;
}

bool matchesSearch(const Term& term, const QString& search, const std::string& language) {
    const auto matches = [wanted = searchable(search)](const std::string& text) {
        return searchable(toQString(text)).contains(wanted);
    };
    return matches(term.meaning.at(language)) ||
           std::ranges::any_of(term.name, [&](const auto& entry) { return matches(entry.second); });
}

} // namespace ql
