#include "core/course/glossary.h"

#include "core/files/text_file.h"
#include "core/files/toml_reading.h"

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

QRegularExpression formsOf(const toml::table& term, const std::string& language, const std::string& name) {
    const toml::node* given = term["forms"][language].node();
    const QString forms =
        given != nullptr ? toQString(reading::text(*given, "term.forms")) : QRegularExpression::escape(toQString(name));
    // Whole words where letters make words. The slash keeps "Leader/Followers" in one piece.
    return QRegularExpression(R"((?<![\p{Latin}/_])(?:)" + forms + R"()(?![\p{Latin}/_]))",
                              QRegularExpression::CaseInsensitiveOption);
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
        Term& read = terms.emplace_back(Term{
            inAllLanguages(*term, "name"), inAllLanguages(*term, "meaning"), {}, (*term)["everyday"].value_or(false)});
        for (const auto& [language, name] : read.name) {
            read.forms[language] = formsOf(*term, language, name);
        }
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

std::vector<Mention> firstMentions(const std::vector<Term>& terms, const QString& text, const std::string& language) {
    std::vector<Mention> all;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        for (const QRegularExpressionMatch& match : terms[index].forms.at(language).globalMatch(text)) {
            all.push_back({index, match.capturedStart(), match.capturedLength()});
        }
    }
    std::ranges::sort(all, {}, [](const Mention& mention) { return std::pair(mention.start, -mention.length); });
    std::vector<Mention> firsts;
    qsizetype end = 0;
    for (const Mention& mention : all) {
        if (mention.start < end) {
            continue;
        }
        end = mention.start + mention.length;
        const bool counts = !terms[mention.term].isEveryday || QStringView(text).first(mention.start).endsWith(u'*');
        if (counts && std::ranges::find(firsts, mention.term, &Mention::term) == firsts.end()) {
            firsts.push_back(mention);
        }
    }
    return firsts;
}

} // namespace ql
