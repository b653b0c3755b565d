#include "core/course/lesson_file.h"
#include "core/course/nouns.h"

#include <QRegularExpression>

namespace ql {

Passages parsePassages(const QString& markdown) {
    // Unlike \s, \h takes the no-break and full-width spaces of pasted text too.
    static const QRegularExpression heading(R"(^##\h+([\w-]+)\h*[:：]\h*(.*)$|^#\h+(.*)$)");
    static const QRegularExpression otherHeading(R"(^##\h)");
    static const QRegularExpression namedText(R"(^@([\w.-]+)\h*(.*)$)");
    Passages passages;
    QString step;
    Passage* open = nullptr;
    int number = 0;
    const auto begin = [&](const QString& key, const QString& text) {
        if (passages.contains({step, key})) {
            throw InputError({.kind = Problem::Kind::RepeatedKey,
                              .found = (key == u"title" ? step : key).toStdString(),
                              .line = number});
        }
        open = &(passages[{step, key}] = {text, number});
    };

    bool isInCode = false;
    for (const QString& line : markdown.split(u'\n')) {
        ++number;
        isInCode = isInCode != line.startsWith(u"```");
        const QString marked = isInCode ? QString() : line.trimmed();
        if (const auto title = heading.match(marked); title.hasMatch()) {
            step = title.captured(1);
            begin("title", title.captured(title.lastCapturedIndex()));
            begin("text", {});
        } else if (marked.contains(otherHeading)) {
            throw InputError(
                {.kind = Problem::Kind::BadHeading, .found = marked.left(60).toStdString(), .line = number});
        } else if (const auto named = namedText.match(marked); named.hasMatch()) {
            begin(named.captured(1), named.captured(2));
        } else if (open != nullptr) {
            open->text += u'\n' + line;
        }
    }
    for (Passage& passage : passages) {
        const QString text = passage.text.trimmed();
        passage.line += static_cast<int>(passage.text.left(passage.text.indexOf(text)).count(u'\n'));
        passage.text = text;
    }
    for (const auto& [place, passage] : std::as_const(passages).asKeyValueRange()) {
        if (place.second.startsWith(u"noun.") && !Nouns::isAllowed(passage.text)) {
            throw InputError({.kind = Problem::Kind::NameTooLong,
                              .key = place.second.toStdString(),
                              .found = std::to_string(Nouns::mostCharacters),
                              .line = passage.line});
        }
    }
    return passages;
}

} // namespace ql
