#include "app/command.h"
#include "core/files/text_file.h"
#include "ui/course/course_pane.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>

namespace ql::cli {

namespace {

class ScreenshotCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command = program.add_subcommand("screenshot", Text::tr("Save the window as a picture").toStdString());
        addText(*command, "FILE", file_, "", Text::tr("A scenario file"));
        addText(*command, "--at", at_, "SECONDS", Text::tr("The moment of the run to show (0 by default)"));
        addText(*command, "--size", size_, "WxH", Text::tr("In pixels (1440x860 by default)"));
        addChoice(*command, "--theme", theme_, {"light", "dark"}, Text::tr("Light by default"));
        addText(*command, "-o,--output", output_, "PNG", Text::tr("The file to write"))->required();
        return command;
    }

    [[nodiscard]] Needs needs() const override { return Needs::Painting; }

    int execute(Translator& translator) override {
        const Duration at = fromSeconds(numberOption("--at", at_, domains::moment));
        const QSize size = chosenSize();
        if (const QString suffix = QFileInfo(toQString(output_)).suffix().toLower();
            !suffix.isEmpty() && suffix != u"png") {
            refuseOption("-o", output_, Text::tr("The picture is a PNG, so its name must end in .png."));
        }
        (theme_ == "dark" ? Theme::dark() : Theme::light()).apply();
        QString trouble;
        MainWindow window(translator);
        window.coursePane().hide();
        if (!file_.empty()) {
            loadScenario(file_, Ending::Optional); // Here a fault is an exit status, not a message box.
            window.openScenario(toQString(file_));
        }
        // A picture smaller than the smallest window shows a larger one, scaled down.
        window.resize(size.expandedTo(window.minimumSize()) == size
                          ? size
                          : size.scaled(window.minimumSize(), Qt::KeepAspectRatioByExpanding));
        window.show();
        const CurrentRun& run = window.runs().run;
        QObject::connect(&run, &CurrentRun::notice, &window, [&trouble](const QString& notice) { trouble = notice; });
        window.runs().transport.seek(at);
        while (!run.isIdle()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        if (!trouble.isEmpty() || !run.alarm().isEmpty()) { // The picture would show another moment.
            throw std::runtime_error((run.alarm().isEmpty() ? trouble : run.alarm()).toStdString());
        }
        QCoreApplication::processEvents();
        if (const Duration shown = run.snapshot()->time; shown < at) {
            printMessage(
                Text::tr("The run ends after %1, so the picture shows that moment.").arg(exactDurationText(shown)));
        }

        QBuffer png;
        window.grab().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(&png, "PNG");
        writeFile(toQString(output_), png.data());
        return 0;
    }

private:
    [[nodiscard]] QSize chosenSize() const {
        const auto match = QRegularExpression(R"(^(\d{1,5})[xX×](\d{1,5})$)").match(toQString(size_));
        const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
        if (size.expandedTo({320, 200}).boundedTo({7680, 4320}) != size) {
            refuseOption("--size", size_, Text::tr("It must be a width and a height from 320x200 to 7680x4320."));
        }
        return size;
    }

    std::string file_;
    std::string at_ = "0";
    std::string size_ = "1440x860";
    std::string theme_;
    std::string output_;
};

} // namespace

std::unique_ptr<Subcommand> screenshotCommand() {
    return std::make_unique<ScreenshotCommand>();
}

} // namespace ql::cli
