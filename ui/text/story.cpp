#include "ui/text/story.h"

#include "core/course/lesson.h"
#include "ui/text/language.h"
#include "ui/text/text.h"

namespace ql {

Story::Story(const Lesson& lesson, const QString& step) {
    const qsizetype index = lesson.indexOf(step);
    isAirport_ = index >= 0 && lesson.steps[index].shows.contains(u"airport");
    for (const QString& language : lesson.texts.keys()) {
        own_[language] = nounsOf(lesson, language, step);
    }
}

Story::Story(const Nouns& nouns) : own_{{QString(), nouns}} {}

Story Story::airport() {
    Story story;
    story.isAirport_ = true;
    return story;
}

Nouns Story::own() const {
    return own_.isEmpty() ? Nouns{} : own_.value(currentLanguage().code, own_.first());
}

Nouns Story::nouns() const {
    const Nouns given = own();
    Nouns usual{Text::tr("Orders"), Text::tr("Workers"), Text::tr("Invoices")};
    if (isAirport_) {
        usual = {Text::tr("Passengers"), Text::tr("Taxis"), Text::tr("Fares")};
    } else if (given != Nouns{}) {
        usual = {Text::tr("Messages"), Text::tr("Workers"), Text::tr("Results")};
    }
    const auto either = [](const QString& own, const QString& other) { return own.isEmpty() ? other : own; };
    return {either(given.messages, usual.messages), either(given.workers, usual.workers),
            either(given.results, usual.results)};
}

QString Story::backlogTitle() const {
    return Text::tr("%1 in the backlog").arg(nouns().messages);
}

QString Story::rateTitle() const {
    return Text::tr("%1 a minute").arg(nouns().messages);
}

} // namespace ql
