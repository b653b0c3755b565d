// Plays a scenario in the real window, and times all that the window's thread does for each frame.
// Usage: bench_frames SCENARIO SPEED SECONDS

#include "ui/text/language.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <iostream>

namespace {

class FrameTimer final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        // A frame ends when the window has painted and sent its pixels to the display.
        hasPainted_ = hasPainted_ || (event->type() == QEvent::UpdateRequest && receiver->isWidgetType());
        if (isBusy_) {
            return QApplication::notify(receiver, event);
        }
        QElapsedTimer timer;
        timer.start();
        isBusy_ = true;
        const bool result = QApplication::notify(receiver, event);
        isBusy_ = false;
        spent_ += static_cast<double>(timer.nsecsElapsed()) / 1e6;
        if (std::exchange(hasPainted_, false)) {
            milliseconds.push_back(std::exchange(spent_, 0));
        }
        return result;
    }

    std::vector<double> milliseconds;

private:
    bool isBusy_ = false;
    bool hasPainted_ = false;
    double spent_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    FrameTimer application(argc, argv);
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

    std::vector<double>& times = application.milliseconds;
    std::ranges::sort(times);
    std::cout << R"({"median_ms": )" << times.at(times.size() / 2) << R"(, "p99_ms": )"
              << times.at(times.size() * 99 / 100) << R"(, "frames_per_s": )" << std::ssize(times) / seconds
              << R"(, "speed": )" << ql::toSeconds(window.runs().run.snapshot()->time) / seconds << "}\n";
}
