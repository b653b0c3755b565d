#include "ui/text/class_list_text.h"

#include "ui/text/problem_text.h"
#include "ui/text/text.h"

#include <QDir>

namespace ql {

namespace {

QString classListAdvice(ClassListError::Cause cause) {
    switch (cause) {
    case ClassListError::Cause::Workbook:
        return Text::tr("This is a workbook (.xlsx, .xls or .ods). Save it as “CSV UTF-8”, or copy its cells and paste "
                        "them as the class list.");
    case ClassListError::Cause::OldCodePage:
        return Text::tr(
            "This is not Unicode text but an old code page, which garbles names. Save it as “CSV UTF-8”, or "
            "copy its cells and paste them as the class list.");
    case ClassListError::Cause::OpenQuote:
        return Text::tr("A quotation mark opens here and never closes. Remove it, or add the second one.");
    }
    return {};
}

} // namespace

QString classListProblemText(const QString& path, const InputError& error) {
    const auto* ofList = dynamic_cast<const ClassListError*>(&error);
    const QString advice = ofList != nullptr ? classListAdvice(ofList->cause()) : problemText(error.problem());
    const int line = error.problem().line;
    if (path.isEmpty()) {
        return line > 0 ? Text::tr("Line %1: %2").arg(QString::number(line), advice) : advice;
    }
    return QDir::toNativeSeparators(path) + (line > 0 ? u':' + QString::number(line) : QString()) + ": " + advice;
}

QString linesLeftOutText(const ClassList::Reading& reading) {
    constexpr qsizetype most = 8;
    QStringList lines;
    for (const int line : reading.linesLeftOut.first(std::min(most, reading.linesLeftOut.size()))) {
        lines << QString::number(line);
    }
    if (reading.linesLeftOut.size() > most) {
        lines << "…";
    }
    if (lines.size() == 1) {
        return Text::tr("Line %1 is left out, as it holds no name.").arg(lines.front());
    }
    return lines.isEmpty() ? QString()
                           : Text::tr("Lines %1 are left out, as they hold no name.").arg(lines.join(u", "));
}

} // namespace ql
