#include "ui/text/step_texts.h"

#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"

namespace ql {

QString factText(const Fact& fact) {
    if (fact.unit == Unit::Seconds) {
        const Duration length = fromSeconds(fact.value);
        QString text = fact.isGiven ? exactDurationText(length) : durationText(length);
        return atLeastIf(fact.isLowerBound, text.replace(u' ', QChar::Nbsp));
    }
    if (fact.unit == Unit::Percent) {
        return fact.isGiven ? Text::tr("%1%").arg(exactText(fact.value)) : percentText(fact.value / 100);
    }
    return fact.isGiven ? exactText(fact.value) : numberText(fact.value, 1);
}

QString StepTexts::operator()(const QString& key, const Facts& local) const {
    return placeholders_.fill(lesson_.text(currentLanguage().code, step_.id, key), local, factText);
}

int StepTexts::hintCount() const {
    return lesson_.hintCount(currentLanguage().code, step_.id);
}

QString lessonText(const Lesson& lesson, const QString& key, const QString& step) {
    return lesson.text(currentLanguage().code, step, key);
}

QString keyText(const Cell& cell, const Row& row, const StepTexts& texts) {
    if (cell.kind == Cell::Kind::Figure || cell.kind == Cell::Kind::Number) {
        return factText({cell.value, cell.unit});
    }
    return texts(cell.kind == Cell::Kind::Choice ? cell.rightOption : cell.id, row.facts);
}

QString lessonName(const Lesson& lesson) {
    const QString title = lessonText(lesson, "title");
    return (lesson.isOwn() ? QString() : QString::number(lesson.number) + " · ") +
           (title.isEmpty() ? lesson.id : title);
}

} // namespace ql
