#include "ui/runs/run_parts.h"
#include "ui/teach/slide_show.h"
#include "ui/text/feedback.h"
#include "ui/text/formats.h"
#include "ui/text/markdown.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

namespace ql {

namespace {

/// By ones while it is small, and then in strides that keep the number round.
double nextValueOf(const Domain& domain, double value, int direction) {
    const double size = std::abs(value + direction * 1e-6);
    double stride = size < 20 ? 1 : std::pow(10, std::floor(std::log10(size / 2))) / 2;
    stride = domain.kind == ValueKind::Share ? 0.05 : stride;
    const double strides = direction > 0 ? std::floor(value / stride + 1e-6) + 1 : std::ceil(value / stride - 1e-6) - 1;
    return domain.rounded(std::clamp(strides * stride, domain.min, domain.max));
}

/// The class changes settings, or steps in, and the run judges it.
class ChallengeShow final : public StepShow {
public:
    using StepShow::StepShow;

    void enter(const Slide& slide) override {
        if (isSolution(slide) && !isSolved()) {
            const Step& step = session().step();
            if (const std::optional<Fact> fewest = step.exercise->fact(step, "fewest_workers", ignoreProgress)) {
                session().setAnswers({{"workers.count", QString::number(fewest->value)}});
                session().demonstrate();
            }
        }
        StepShow::enter(slide);
    }

    SlideContent contentOf(const Slide& slide) override {
        if (isSolution(slide) && !isSolved()) { // The praise and the chart would have the figures of a failed run.
            return {.words = htmlOf(session().texts()("solution"))};
        }
        SlideContent content = StepShow::contentOf(slide);
        if (slide.kind != Slide::Kind::Stage) {
            return content;
        }
        const QList<Offer> controls = std::exchange(content.offers, {});
        for (const Setting* setting : std::get<SettingsQuestion>(session().attempt().question()).adjustable) {
            content.offers << offersFor(*setting);
        }
        content.offers << controls;
        content.offers.append({Text::tr("Run it"), [this] { session().demonstrate(); }});
        if (!runs().run.snapshot()->deadLetters.empty()) {
            content.offers.append(
                {Text::tr("Repair and send again"), [this] { runs().transport.act({Command::Kind::Resend}); }});
        }
        const Theme& theme = Theme::current();
        if (session().record().isChecked) {
            const Feedback verdict = feedbackOn(session().attempt(), session().texts());
            content.note = noteHtml(htmlOf(verdict.text), (verdict.isPraise ? theme.good : theme.warning).soft);
        } else {
            content.note = noteHtml(htmlOf(goal()), theme.accent.soft);
        }
        return content;
    }

private:
    static bool isSolution(const Slide& slide) { return slide.kind == Slide::Kind::Words && slide.revealed > 0; }
    [[nodiscard]] bool isSolved() const { return session().attempt().assessment().status == AnswerStatus::Solved; }

    QList<Offer> offersFor(const Setting& setting) {
        const Domain& domain = setting.domain;
        const SettingText text = settingText(setting);
        const std::optional<double> value = setting.get(session().attempt().setUp());
        const auto offer = [&](const QString& words, std::optional<double> wanted) {
            const Answers answer{{toQString(setting.key), wanted ? QString::number(*wanted, 'g', 15) : QString()}};
            return Offer{words, [this, answer] { session().setAnswers(answer); }, wanted != value};
        };
        if (domain.kind == ValueKind::Switch) {
            return {offer(Text::tr("%1: %2").arg(text.label, value != 0 ? Text::tr("on") : Text::tr("off")),
                          value != 0 ? 0 : 1)};
        }
        if (domain.kind == ValueKind::Choice) {
            const auto index = static_cast<qsizetype>(value.value_or(0));
            return {offer(Text::tr("%1: %2").arg(text.label, text.choices.value(index)),
                          static_cast<double>((index + 1) % text.choices.size()))};
        }
        const double from = value.value_or(setting.get(session().step().scenario).value_or(domain.min));
        const bool isTime = domain.kind == ValueKind::Seconds;
        const QString number = isTime ? exactDurationText(fromSeconds(from)) : exactText(from);
        const QString now = Text::tr("%1: %2").arg(text.label, value ? number : text.choices.value(0));
        QList<Offer> offers{offer("−", nextValueOf(domain, from, -1)),
                            offer("+   " + now, nextValueOf(domain, from, 1))};
        if (setting.isOptional()) {
            offers << offer(text.choices.front(), std::nullopt);
        }
        return offers;
    }
};

} // namespace

StepShow* makeChallengeShow(StepSession& session, RunParts& runs, const QList<QAction*>& actions) {
    return new ChallengeShow(session, runs, actions);
}

} // namespace ql
