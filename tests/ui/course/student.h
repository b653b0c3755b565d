#pragma once

#include "tests/ui/driver/app_driver.h"
#include "ui/course/course_pane.h"

namespace ql::test {

/// Works on the course through the real window, with no progress to begin with.
class Student : public AppDriver {
public:
    explicit Student(const char* language = "en");

    /// By way of the start page and the step markers.
    void goTo(const QString& lesson, const QString& step);
    void typeInto(const QString& cell, const QString& text);
    /// Presses "Run it", at top speed, and waits until the run rests.
    void runIt();
    void finishRun();
    /// All hints, and then the solution.
    void takeAllHelp();
    /// Without markup.
    QString words(const char* label);
    [[nodiscard]] bool sees(const char* name) const;
    [[nodiscard]] bool isPraised();

    [[nodiscard]] Course& course() const { return window->coursePane().course(); }

private:
    static const char* afterForgetting(const char* language);
};

} // namespace ql::test
