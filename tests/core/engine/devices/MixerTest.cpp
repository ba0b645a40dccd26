#include "engine/devices/Mixer.h"
#include "core/engine/devices/Listening.h"
#include "engine/devices/Clip.h"
#include "runtime/sound/Synthesiser.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QTemporaryDir>

#include <rapidcheck.h>

using namespace palanca;
using namespace palanca::test;

class MixerTest : public QObject {
    Q_OBJECT

    using Wave = SoundCue::Wave;

    static std::vector<float> listen(Mixer& mixer, double seconds) {
        std::vector<float> samples(std::size_t(std::lround(seconds * 100)) * 480);
        for (std::size_t i = 0; i < samples.size(); i += 480)
            mixer.mix(std::span(samples).subspan(i, 480));
        return samples;
    }

    static std::vector<float> alone(const SoundCue& cue, double seconds) {
        Mixer mixer;
        mixer.play(cue);
        return listen(mixer, seconds);
    }

    static float largestJump(std::span<const float> samples) {
        float largest = 0;
        for (float before = 0; const float sample : samples)
            largest = std::max(largest, std::abs(sample - std::exchange(before, sample)));
        return largest;
    }

    static std::optional<Clip> decodeWav(const QByteArray& bytes) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.wav"), bytes);
        return Clip::read(folder.filePath("a.wav"));
    }

private slots:
    void everyWaveHasItsPitchAndASimilarLoudness() {
        const double sine = loudnessOf(alone(toneOf(440, 1), 1));
        for (const Wave wave : {Wave::Sine, Wave::Square, Wave::Triangle, Wave::Saw, Wave::Noise}) {
            const auto samples = alone(toneOf(440, 1, wave), 1);
            QVERIFY(wave == Wave::Noise || isWithinShare(pitchOf(samples), 440, 0.01));
            QVERIFY(isWithinShare(loudnessOf(samples), sine, 0.33));
        }
    }

    void aSlideOfFourOctavesIsTwoOctavesUpHalfway() {
        SoundCue slide = toneOf(200, 2);
        slide.toPitch = 3200;
        const auto samples = alone(slide, 2);
        QVERIFY(isWithinShare(pitchOf(std::span(samples).subspan(45'600, 4800)), 800, 0.02));
    }

    void higherNoiseIsBrighter() {
        const double low = pitchOf(alone(toneOf(100, 2, Wave::Noise), 2));
        QVERIFY(isWithinShare(pitchOf(alone(toneOf(1000, 2, Wave::Noise), 2)), 10 * low, 0.2));
    }

    void aNoteWaitsForItsDelayAndEndsOnTime() {
        SoundCue cue = toneOf(440, 0.25F, Wave::Square);
        cue.delay = 0.125F;
        const auto samples = alone(cue, 0.5);
        const auto sounds = [](float sample) { return sample != 0; };
        QVERIFY(std::abs(std::ranges::find_if(samples, sounds) - samples.begin() - 6000) <= 2);
        QVERIFY(std::abs(samples.rend() - std::find_if(samples.rbegin(), samples.rend(), sounds) -
                         18'000) <= 2);
    }

    void startingStoppingAndTurningDownMakeNoClick() {
        Mixer mixer;
        std::vector<float> samples;
        const auto go = [&] {
            std::ranges::copy(listen(mixer, 0.05), std::back_inserter(samples));
        };
        mixer.play(toneOf(40, 5, Wave::Triangle)); // it begins at its peak
        go();
        mixer.setGain(0.1F);
        go();
        mixer.setGain(1);
        go();
        mixer.fadeOutAll();
        go();
        QVERIFY(mixer.isIdle());
        QVERIFY(loudnessOf(samples) > 0.1);
        QVERIFY(largestJump(samples) < 0.01F);
    }

    void stoppingCancelsNotesThatHaveNotBegun() {
        Mixer mixer;
        SoundCue cue = toneOf(440, 1);
        cue.delay = 0.1F;
        mixer.play(cue);
        mixer.fadeOutAll();
        QCOMPARE(loudnessOf(listen(mixer, 0.3)), 0);
    }

    void theOldestOfTooManyNotesGivesWay() {
        Mixer mixer;
        mixer.play(toneOf(440, 5));
        for (int i = 0; i < Mixer::maxSounding; ++i) mixer.play(toneOf(880, 0.05F));
        QVERIFY(loudnessOf(listen(mixer, 0.06)) > 0.1);
        QVERIFY(mixer.isIdle());
    }

    void anyCuesStayWithinFullScale() {
        QVERIFY(rc::check([] {
            const auto any = [] {
                return *rc::gen::element(0.F, -5.F, 1e-30F, 0.01F, 1.F, 440.F, 1e30F, INFINITY,
                                         NAN);
            };
            Mixer mixer;
            for (int i = *rc::gen::inRange(1, 60); i > 0; --i)
                mixer.play({{}, Wave(*rc::gen::inRange(0, 7)), any(), any(), any(), any(), any()});
            RC_ASSERT(std::ranges::all_of(listen(mixer, 0.05),
                                          [](float sample) { return std::abs(sample) <= 1; }));
        }));
    }

    void anEndlessNoteEnds() {
        Mixer mixer;
        mixer.play(toneOf(440, 1e30F));
        listen(mixer, Synthesiser::longestSeconds);
        QVERIFY(mixer.isIdle());
    }

    void everyCommonKindOfWavKeepsItsPitchLengthAndLevel() {
        for (const QByteArray& file :
             {wavFile(8000, 1, 8), wavFile(22'050, 1, 16), wavFile(44'100, 2, 16),
              wavFile(96'000, 2, 24), wavFile(48'000, 1, 32)}) {
            const auto clip = decodeWav(file);
            QVERIFY(clip);
            Mixer mixer;
            mixer.play({}, std::make_shared<ClipPlayer>(std::make_shared<Clip>(*clip)));
            const auto samples = listen(mixer, 0.49);
            QVERIFY(isWithinShare(pitchOf(samples), 300, 0.01));
            QVERIFY(isWithinShare(loudnessOf(samples), 0.5 / std::numbers::sqrt2, 0.02));
            listen(mixer, 0.02);
            QVERIFY(mixer.isIdle());
        }
    }

    void aWavWithADamagedHeaderIsRefusedOrHarmless() {
        QVERIFY(rc::check([] {
            QByteArray file = wavFile(8000, 2, 16);
            file[*rc::gen::resize(100, rc::gen::inRange(0, 44))] =
                *rc::gen::resize(100, rc::gen::arbitrary<char>());
            if (const auto clip = decodeWav(file))
                RC_ASSERT(std::ranges::all_of(clip->samples,
                                              [](float sample) { return std::abs(sample) <= 1; }));
        }));
    }
};

PALANCA_TEST(MixerTest)
#include "MixerTest.moc"
