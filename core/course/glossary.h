#pragma once

#include "core/model/scenario.h"

#include <QString>

namespace ql {

struct Term {
    Translations name;
    Translations meaning;
};

/// Throws `InputError`, also if a term lacks a language.
std::vector<Term> readGlossary(const QString& path);

/// By a name in any language or by the meaning in one, whatever the case and the accents.
bool matchesSearch(const Term& term, const QString& search, const std::string& language);

} // namespace ql
