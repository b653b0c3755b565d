#pragma once

#include "core/model/scenario.h"

#include <QRegularExpression>

namespace ql {

struct Term {
    Translations name;
    Translations meaning;
    /// By language: what finds it in a text, inflected or not.
    std::map<std::string, QRegularExpression> forms;
    /// It stands in almost every text.
    bool isEveryday = false;
};

struct Mention {
    /// The position in the glossary.
    std::size_t term = 0;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// Throws `InputError`, also if a term lacks a language.
std::vector<Term> readGlossary(const QString& path);

/// By a name in any language or by the meaning in one, whatever the case and the accents.
bool matchesSearch(const Term& term, const QString& search, const std::string& language);

/// Each term's first mention, in the order of the text. Of two that overlap, the longer counts. An everyday term
/// counts only where it is introduced, which an asterisk before it shows.
std::vector<Mention> firstMentions(const std::vector<Term>& terms, const QString& text, const std::string& language);

} // namespace ql
