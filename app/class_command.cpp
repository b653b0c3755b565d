#include "app/class_options.h"
#include "core/files/strings.h"
#include "core/teaching/class_list.h"
#include "ui/preferences/stored_classes.h"
#include "ui/text/text.h"

#include <iostream>

namespace ql::cli {

namespace {

class ClassCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command =
            program.add_subcommand("class", Text::tr("List, show, store or delete classes").toStdString());
        addText(*command, "NAME", name_, "", Text::tr("Name of the class"));
        list_.declareList(*command);
        command->add_flag("--delete", deletes_, Text::tr("Delete the class").toStdString())
            ->group(Text::tr("Options").toStdString());
        addForce(*command, mayReplace_);
        return command;
    }

    int execute(Translator& /*translator*/) override {
        const std::optional<SchoolClass> listed = list_.chosen();
        if (deletes_ && listed) {
            throw BadInput(Text::tr("Give either %1 or %2, not both.").arg("--delete", "--names"));
        }
        if (deletes_) {
            storedClasses().remove(storedClass("NAME", name_).name);
        } else if (listed) {
            store(listed->students);
            printLines(listed->students);
        } else {
            printLines(name_.empty() ? storedClasses().names() : storedClass("NAME", name_).students);
        }
        return 0;
    }

private:
    static void printLines(const QStringList& lines) {
        for (const QString& line : lines) {
            std::cout << line.toStdString() << '\n';
        }
    }

    /// With no name, the list is only shown.
    void store(const QStringList& students) const {
        const QString name = toQString(name_).simplified();
        if (name.size() > longestName) {
            throw InputError({.kind = Problem::Kind::NameTooLong, .found = std::to_string(longestName)});
        }
        if (name.isEmpty()) {
            return;
        }
        const std::optional<SchoolClass> old = storedClasses().find(name);
        if (old && !mayReplace_) {
            throw BadInput(Text::tr("There is a class %1 already. Add --force to replace its names.").arg(old->name));
        }
        storedClasses().save({name, students, old.value_or(SchoolClass{}).handedOut});
        printMessage(Text::tr("The class %1 is saved.").arg(name));
    }

    std::string name_;
    ClassOptions list_;
    bool deletes_ = false;
    bool mayReplace_ = false;
};

} // namespace

std::unique_ptr<Subcommand> classCommand() {
    return std::make_unique<ClassCommand>();
}

} // namespace ql::cli
