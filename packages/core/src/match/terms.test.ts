import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { aFinding } from '../../../../test/support/records.js';
import { FindingIndex } from './finding-index.js';
import { pairFindings } from './pair-findings.js';
import { identifiersIn } from './terms.js';

function finding(text) {
  const [title, failure] = text.split('|');
  return aFinding({ title, failure, path: 'src/upload.ts', line: 5, endLine: 5, quote: '' });
}

// A file that stays open, the same in other words, and a missing size limit on the same line.
describe.each([
  [
    'Chinese',
    'saveUpload没有关闭文件句柄|当写入失败时，文件句柄不会被关闭，可能导致句柄耗尽。',
    '写入出错后句柄泄漏|如果写入抛出异常，saveUpload就不会关闭句柄，最终会耗尽。',
    'saveUpload没有限制上传大小|当上传的文件过大时，请求不会被拒绝，可能导致磁盘被占满。',
  ],
  [
    'Japanese',
    'saveUploadがハンドルを閉じていません|書き込みに失敗した場合、ハンドルが閉じられず、枯渇する可能性があります。',
    '書き込みエラーでハンドルがリークする|書き込みが例外を投げるとsaveUploadはハンドルを閉じないため、いずれ枯渇します。',
    'saveUploadがサイズを制限していません|巨大なファイルが届いた場合、リクエストが拒否されず、ディスクが一杯になる可能性があります。',
  ],
  [
    'Thai',
    'saveUploadไม่ได้ปิดแฮนเดิล|เมื่อการเขียนล้มเหลว แฮนเดิลจะไม่ถูกปิด ซึ่งอาจทำให้แฮนเดิลหมด',
    'แฮนเดิลรั่วหลังการเขียนผิดพลาด|หากการเขียนเกิดข้อยกเว้น saveUploadจะไม่ปิดแฮนเดิล จนหมดในที่สุด',
    'saveUploadไม่ได้จำกัดขนาด|เมื่อไฟล์ใหญ่เกินไป คำขอจะไม่ถูกปฏิเสธ ซึ่งอาจทำให้ดิสก์เต็ม',
  ],
])('in %s', (_, ...texts) => {
  const [leak, reworded, other] = texts.map(finding);

  test('two reviewers who report one problem agree, and its neighbour stays apart', () => {
    expect(pairFindings([other, leak], [reworded]).same).toMatchObject([{ a: 1, b: 0 }]);
    expect(pairFindings([other], [leak]).same).toEqual([]);
  });

  test.each([0, 600])('a problem is known again among %i others', (count) => {
    const index = new FindingIndex([...Array.from({ length: count }, () => ({ ...other })), other, leak]);
    expect(index.matches(reworded)).toEqual([leak]);
    expect(index.matches({ ...leak, path: 'api/files.py' }, { acrossRepositories: true })).toEqual([leak]);
  });
});

test('a name of code is found whatever unspaced text touches it', () => {
  const text = fc.string({ unit: fc.constantFrom(...'在中の値をエラーในที่。、') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(identifiersIn(`${before}saveUpload${after}`)).toEqual(['saveupload']);
    }),
    { seed: 1 },
  );
});
