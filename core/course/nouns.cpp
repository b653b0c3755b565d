#include "core/course/nouns.h"

#include "core/course/lesson.h"

namespace ql {

bool Nouns::isAllowed(const QString& noun) {
    return !noun.contains(u'\n') && noun.normalized(QString::NormalizationForm_C).toUcs4().size() <= mostCharacters;
}

Nouns nounsOf(const Lesson& lesson, const QString& language, const QString& step) {
    const auto noun = [&](std::size_t index) { return lesson.text(language, step, Nouns::keys[index]).simplified(); };
    return {noun(0), noun(1), noun(2)};
}

} // namespace ql
