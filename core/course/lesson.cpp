#include "core/course/lesson.h"

#include "core/course/exercise.h"

namespace ql {

bool Step::isMarked() const {
    return exercise->rules.check != ExerciseRules::Check::Never;
}

bool Step::hasVariants() const {
    return exercise->rules.hasVariants;
}

bool Step::playsItsTable() const {
    return exercise->rules.playsRows && !redisMode && controls.isEmpty() && !pauseAt && pauseTime == never;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each dot of the key.
const Passage* Lesson::passage(const QString& language, const QString& step, const QString& key) const {
    const Passages& passages = *(texts.contains(language) ? texts.find(language) : texts.begin());
    for (const QString& owner : {step, QString()}) {
        if (const auto found = passages.find({owner, key}); found != passages.end()) {
            return &*found;
        }
    }
    const bool isSpecialSlip = key.startsWith(u"slip.") && key.count(u'.') > 1;
    return isSpecialSlip ? passage(language, step, key.section(u'.', 0, -2)) : nullptr;
}

QString Lesson::text(const QString& language, const QString& step, const QString& key) const {
    if (key.startsWith(literalMark)) {
        return key.mid(1);
    }
    const Passage* found = passage(language, step, key);
    return found != nullptr ? found->text : QString();
}

int Lesson::hintCount(const QString& language, const QString& step) const {
    int count = 0;
    while (passage(language, step, QString("hint.%1").arg(count + 1)) != nullptr) {
        ++count;
    }
    return count;
}

qsizetype Lesson::indexOf(const QString& step) const {
    const auto found = std::ranges::find(steps, step, &Step::id);
    return found == steps.end() ? -1 : found - steps.begin();
}

} // namespace ql
