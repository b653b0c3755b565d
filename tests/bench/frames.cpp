// Plays a scenario in the real window, and times all that the window's thread does for each frame.
// Usage: bench_frames SCENARIO SPEED SECONDS

#include "tests/bench/frame_clock.h"
#include "ui/text/language.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <iostream>

int main(int argc, char** argv) {
    ql::bench::FrameClock application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    ql::Translator translator;
    translator.use(ql::languages.back());
    ql::Theme::light().apply();
    ql::MainWindow window(translator);
    window.openScenario(arguments.value(1));
    window.resize(1920, 1080);
    window.show();

    const int seconds = arguments.value(3).toInt();
    QTimer::singleShot(500, &window, [&] {
        window.runs().transport.setSpeed(arguments.value(2).toDouble());
        window.runs().transport.togglePlay();
        application.milliseconds.clear();
        QTimer::singleShot(std::chrono::seconds{seconds}, Qt::PreciseTimer, &window, [] { QCoreApplication::exit(); });
    });
    QApplication::exec();

    const std::vector<double>& times = application.milliseconds;
    std::cout << R"({"median_ms": )" << ql::bench::percentile(times, 50) << R"(, "p99_ms": )"
              << ql::bench::percentile(times, 99) << R"(, "frames_per_s": )" << std::ssize(times) / seconds
              << R"(, "speed": )" << ql::toSeconds(window.runs().run.snapshot()->time) / seconds << "}\n";
}
