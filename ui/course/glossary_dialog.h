#pragma once

#include "core/course/glossary.h"

class QWidget;

namespace ql {

const std::vector<Term>& builtInGlossary();

/// A term of `builtInGlossary` that is asked for stands first.
void showGlossary(QWidget* parent, const Term* wanted = nullptr);

} // namespace ql
