#include "core/course/passages.h"

#include "core/course/lesson_file.h"
#include "core/course/nouns.h"

#include <QRegularExpression>

namespace ql {

QList<PassageStart> findPassages(const QStringList& lines) {
    // Unlike \s, \h takes the no-break and full-width spaces of pasted text too.
    static const QRegularExpression heading(R"(^##\h+([\w-]+)\h*[:：]\h*(.*)$|^#\h+(.*)$)");
    static const QRegularExpression otherHeading(R"(^##\h)");
    static const QRegularExpression namedText(R"(^@([\w.-]+)\h*)");
    QList<PassageStart> starts;
    QString step;
    bool isInCode = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        isInCode = isInCode != lines[index].startsWith(u"```");
        const QString marked = isInCode ? QString() : lines[index].trimmed();
        if (marked.startsWith(u'@')) {
            if (const auto named = namedText.match(marked); named.hasMatch()) {
                starts.append({step, named.captured(1), marked.sliced(named.capturedEnd()), index});
            }
        } else if (!marked.startsWith(u'#')) {
            continue;
        } else if (const auto title = heading.match(marked); title.hasMatch()) {
            step = title.captured(1);
            starts.append({step, "title", title.captured(title.lastCapturedIndex()), index, true});
        } else if (marked.contains(otherHeading)) {
            throw InputError({.kind = Problem::Kind::BadHeading,
                              .found = marked.left(60).toStdString(),
                              .line = static_cast<int>(index + 1)});
        }
    }
    return starts;
}

Passages parsePassages(const QString& markdown) {
    const QStringList lines = markdown.split(u'\n');
    const QList<PassageStart> starts = findPassages(lines);
    Passages passages;
    for (auto start = starts.begin(); start != starts.end(); ++start) {
        const auto number = static_cast<int>(start->index + 1);
        if (passages.contains({start->step, start->key})) {
            throw InputError({.kind = Problem::Kind::RepeatedKey,
                              .found = (start->key == u"title" ? start->step : start->key).toStdString(),
                              .line = number});
        }
        Passage* open = &(passages[{start->step, start->key}] = {start->words, number});
        if (start->isHeading) {
            open = &(passages[{start->step, "text"}] = {{}, number});
        }
        const qsizetype end = start + 1 != starts.end() ? (start + 1)->index : lines.size();
        open->text += u'\n' + lines.mid(number, end - number).join(u'\n');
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
