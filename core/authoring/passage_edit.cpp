#include "core/authoring/passage_edit.h"

#include "core/course/passages.h"
#include "core/model/problem.h"

namespace ql {

namespace {

struct PassageLines {
    explicit PassageLines(const QString& markdown) : lines(markdown.split(u'\n')), starts(findPassages(lines)) {}

    /// The line after the last one of a text. The blank lines that follow it are not its own.
    [[nodiscard]] qsizetype endOf(qsizetype index) const {
        qsizetype end = index + 1 < starts.size() ? starts[index + 1].index : lines.size();
        while (end > starts[index].index + 1 && lines[end - 1].trimmed().isEmpty()) {
            --end;
        }
        return end;
    }

    /// -1 if there is none. With no key, the step's last.
    [[nodiscard]] qsizetype find(const QString& step, const QString& key = {}) const {
        qsizetype index = starts.size() - 1;
        while (index >= 0 && (starts[index].step != step || (!key.isEmpty() && starts[index].key != key))) {
            --index;
        }
        return index;
    }

    [[nodiscard]] QString replacing(qsizetype first, qsizetype end, const QString& text) const {
        return (lines.mid(0, first) + (text.isEmpty() ? QStringList() : QStringList{text}) + lines.mid(end))
            .join(u'\n');
    }

    QStringList lines;
    QList<PassageStart> starts;
};

QString headingOf(const QString& step, const QString& title) {
    return (step.isEmpty() ? "# " : "## " + step + ": ") + (title.isEmpty() ? QStringLiteral("…") : title);
}

QString withHeading(const QString& markdown, const QString& step) {
    if (PassageLines(markdown).find(step, "title") >= 0) {
        return markdown;
    }
    return step.isEmpty() ? headingOf(step, {}) + u'\n' + markdown
                          : markdown + (markdown.endsWith(u'\n') ? "\n" : "\n\n") + headingOf(step, {}) + u'\n';
}

} // namespace

QString withPassage(const QString& markdown, const QString& step, const QString& key, const QString& text) {
    const PassageLines file(withHeading(markdown, step));
    const qsizetype heading = file.find(step, "title");
    if (heading < 0) { // A block of code above it has no end.
        throw InputError({Problem::Kind::NotEditable});
    }
    const qsizetype line = file.starts[heading].index;
    if (key == u"title") {
        return file.replacing(line, line + 1, headingOf(step, text));
    }
    if (key == u"text") {
        return file.replacing(line + 1, file.endOf(heading), text);
    }
    const QString named = text.isEmpty() ? QString() : u'@' + key + (text.startsWith(u"```") ? u'\n' : u' ') + text;
    if (const qsizetype old = file.find(step, key); old >= 0) {
        return file.replacing(file.starts[old].index, file.endOf(old), named);
    }
    const qsizetype end = file.endOf(file.find(step));
    return file.replacing(end, end, named);
}

QString withoutStep(const QString& markdown, const QString& step) {
    const PassageLines file(markdown);
    const qsizetype heading = file.find(step, "title");
    const qsizetype next = file.find(step) + 1;
    return heading < 0 ? markdown
                       : file.replacing(file.starts[heading].index,
                                        next < file.starts.size() ? file.starts[next].index : file.lines.size(), {});
}

} // namespace ql
