#include "tests/ui/course/student.h"

#include "ui/preferences/preferences.h"

#include <QDir>

namespace ql::test {

const char* Student::afterForgetting(const char* language) {
    QDir(preferences::profileFolder()).removeRecursively();
    preferences::rememberProfile({});
    return language;
}

Student::Student(const char* language) : AppDriver(nullptr, {1440, 860}, afterForgetting(language)) {
    click("course");
}

void Student::goTo(const QString& lesson, const QString& step) {
    if (sees("home")) {
        click("home");
    }
    click(qPrintable(lesson));
    QTest::mouseClick(window->findChildren<QPushButton*>("marker").at(course().lesson(lesson)->indexOf(step)),
                      Qt::LeftButton);
    settle();
}

void Student::typeInto(const QString& cell, const QString& text) {
    type(find(qPrintable(cell)), text);
}

void Student::runIt() {
    choose("speed", "1000×");
    click("runIt");
    finishRun();
}

void Student::takeAllHelp() {
    while (sees("hint")) {
        click(sees("confirm") ? "confirm" : "hint");
    }
}

void Student::finishRun() {
    waitFor([this] { return window->runs().run.isIdle(); });
    QCoreApplication::processEvents();
}

QString Student::words(const char* label) {
    return find(label).accessibleName().simplified();
}

bool Student::sees(const char* name) const {
    return std::ranges::any_of(window->findChildren<QWidget*>(QString::fromUtf8(name)), &QWidget::isVisible);
}

bool Student::isPraised() {
    return sees("feedback") && find("feedback").property("look") == "success";
}

} // namespace ql::test
