// Seeks to random moments of a scenario in the real window.
// Usage: bench_seek SCENARIO

#include "ui/text/language.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    ql::Translator translator;
    translator.use(ql::languages.back());
    ql::Theme::light().apply();
    ql::MainWindow window(translator);
    ql::RunParts& runs = window.runs();
    window.resize(1920, 1080);
    window.show();

    QElapsedTimer timer;
    const auto milliseconds = [&timer] { return static_cast<double>(timer.nsecsElapsed()) / 1e6; };
    timer.start();
    window.openScenario(QCoreApplication::arguments().value(1));
    while (!runs.run.isIdle()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const double lookingAhead = milliseconds();

    double longest = 0;
    std::vector<double> painted;
    for (std::uint32_t seek = 0; seek < 300; ++seek) {
        timer.start();
        runs.transport.seek(
            ql::scaled(runs.comparison.horizon(), ql::Draw(1, seek, 0, ql::Purpose::ArrivalGap).uniform()));
        longest = std::max(longest, milliseconds());
        QCoreApplication::processEvents();
        painted.push_back(milliseconds());
    }
    std::ranges::sort(painted);
    std::cout << R"({"looking_ahead_ms": )" << lookingAhead << R"(, "longest_ms": )" << longest
              << R"(, "painted_p99_ms": )" << painted.at(painted.size() * 99 / 100) << "}\n";
}
