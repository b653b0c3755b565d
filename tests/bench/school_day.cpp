// A school day in one window, at full speed. Prints the resident memory after each period. Linux only.
// Usage: bench_school_day SCENARIO

#include "ui/course/course_pane.h"
#include "ui/text/language.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <fstream>
#include <iostream>

#include <unistd.h>

namespace {

double residentMegabytes() {
    double allPages = 0;
    double residentPages = 0;
    std::ifstream("/proc/self/statm") >> allPages >> residentPages;
    return residentPages * getpagesize() / (1 << 20);
}

void playFor(ql::RunParts& runs, std::chrono::minutes simulated) {
    constexpr int speed = 1000;
    runs.transport.setSpeed(speed);
    runs.transport.togglePlay();
    QEventLoop playing;
    QTimer::singleShot(std::chrono::milliseconds{simulated} / speed, Qt::PreciseTimer, &playing, &QEventLoop::quit);
    playing.exec();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    ql::Translator translator;
    ql::Theme::light().apply();
    ql::MainWindow window(translator);
    window.resize(1920, 1080);
    window.show();

    constexpr std::size_t periods = 12;
    std::cout << R"({"period_mb": )";
    for (std::size_t period = 0; period < periods; ++period) {
        translator.use(ql::languages[period % ql::languages.size()]);
        for (const ql::Lesson& lesson : window.coursePane().course().lessons()) {
            for (const ql::Step& step : lesson.steps) {
                window.coursePane().openStep({lesson.id, step.id});
                playFor(window.runs(), std::chrono::minutes{1});
            }
        }
        window.coursePane().showStartPage();
        window.openScenario(QCoreApplication::arguments().value(1));
        playFor(window.runs(), std::chrono::minutes{45});
        std::cout << (period == 0 ? '[' : ',') << residentMegabytes();
    }
    std::cout << "]}\n";
}
