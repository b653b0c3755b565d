// Times, up to the painted window, each step's opening, its check, a typed answer and a change of language.

#include "ui/course/course_pane.h"
#include "ui/text/language.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLineEdit>

#include <iostream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    ql::Translator translator;
    translator.use(ql::languages.back());
    ql::Theme::light().apply();
    ql::MainWindow window(translator);
    window.resize(1920, 1080);
    window.show();
    QEventLoop settling;
    QTimer::singleShot(300, &settling, &QEventLoop::quit);
    settling.exec();

    std::map<std::string, double> longest;
    const auto time = [&longest](const std::string& what, const std::function<void()>& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        for (int round = 0; round < 3; ++round) { // Translating, laying out and painting follow one another.
            QCoreApplication::processEvents();
        }
        longest[what] = std::max(longest[what], static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    std::size_t turn = 0;
    for (const ql::Lesson& lesson : window.coursePane().course().lessons()) {
        for (const ql::Step& step : lesson.steps) {
            time("open_ms", [&] { window.coursePane().openStep({lesson.id, step.id}); });
            if (auto* cell = window.findChild<QLineEdit*>("1.done")) {
                time("type_ms", [cell] { cell->insert("7"); });
            }
            if (auto* check = window.findChild<QPushButton*>("check")) {
                time("check_ms", [check] { check->click(); });
            }
            time("language_ms", [&] { translator.use(ql::languages[turn++ % ql::languages.size()]); });
        }
    }
    char separator = '{';
    for (const auto& [what, milliseconds] : longest) {
        std::cout << std::exchange(separator, ',') << '"' << what << "\": " << milliseconds;
    }
    std::cout << "}\n";
}
