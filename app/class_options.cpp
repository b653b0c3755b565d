#include "app/class_options.h"

#include "core/files/strings.h"
#include "ui/preferences/stored_classes.h"
#include "ui/text/class_list_text.h"
#include "ui/text/text.h"

namespace ql::cli {

void ClassOptions::declare(Parser& command) {
    addText(command, "--class", class_, "NAME", Text::tr("A stored class"));
    declareList(command);
}

void ClassOptions::declareList(Parser& command) {
    addText(command, "--names", file_, "FILE", Text::tr("A class list: CSV, or one name a line"));
    addText(command, "--columns", columns_, "N,N", Text::tr("Its columns that make up a name, such as 2,1"));
}

std::optional<SchoolClass> ClassOptions::chosen() const {
    if (!class_.empty() && !file_.empty()) {
        throw BadInput(Text::tr("Give either %1 or %2, not both.").arg("--class", "--names"));
    }
    if (!columns_.empty() && file_.empty()) {
        throw BadInput(Text::tr("%1 works only with %2.").arg("--columns", "--names"));
    }
    if (!file_.empty()) {
        return SchoolClass{{}, namesInFile()};
    }
    return class_.empty() ? std::nullopt : std::optional(storedClass("--class", class_));
}

QStringList ClassOptions::namesInFile() const {
    const QString path = toQString(file_);
    try {
        const ClassList list(readClassListFile(path));
        const Domain columns{ValueKind::Whole, 1, static_cast<double>(std::max<qsizetype>(1, list.columns().size()))};
        ClassList::Choice choice;
        for (const QString& column : toQString(columns_).split(u',', Qt::SkipEmptyParts)) {
            choice << std::llround(numberOption("--columns", column.toStdString(), columns)) - 1;
        }
        const ClassList::Reading reading = list.read(choice.isEmpty() ? list.likelyColumns() : choice);
        if (!reading.linesLeftOut.isEmpty()) {
            printMessage(path + ": " + linesLeftOutText(reading));
        }
        return reading.names;
    } catch (const InputError& error) {
        throw BadInput(classListProblemText(path, error));
    }
}

SchoolClass storedClass(const std::string& option, const std::string& name) {
    const std::optional<SchoolClass> found = storedClasses().find(toQString(name));
    if (!found) {
        const QStringList names = storedClasses().names();
        refuseOption(option, name,
                     names.isEmpty() ? Text::tr("No class is stored yet.")
                                     : Text::tr("It must be one of: %1.").arg(names.join(u", ")));
    }
    return *found;
}

} // namespace ql::cli
